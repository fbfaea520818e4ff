import { referenceCodesIn } from '../../shared/identifiers/codes';
import { readCuil } from '../../shared/identifiers/cuil';
import { PARTICLES, fullWords, pairKey } from '../../shared/identifiers/name-key';
import { fold } from '../../shared/identifiers/search-keys';

const MAX_CLUES = 3;
const MAX_NAME_WORDS = 5;

/** Bare, in its three parts, or in thousands as a spreadsheet shows a number. */
const CUIL =
  /(?<!\d)(?:\d{11}|\d{2}[- /]\d{1,2}\.?\d{3}\.?\d{3}[- /]\d|\d{2}(?:[., ]\d{3}){3})(?!\d)/g;

/** What banks say around a payer's name. */
const BANK_WORDS = new Set(
  `transferencia transferencias transf trf tef recibida recibido recibiste dinero inmediata inm ing
  ingreso credito creditos cred cr acreditacion deposito efectivo terceros tercero banel banelco link
  coelsa debin cte cta cuenta cuentas cuit cuil dni cbu cvu var varios cuo cuota cuotas fac factura seg
  seguro seguros hon alq exp pre ref referencia pago pagos por en con a al banco online interbanking
  mismo distinto titular settlement nro ctas dist payment cobro liberacion inmediato inmed recib acred
  interbancaria electronica otro otros bancos bco distinta titularidad homebanking home banking datanet
  mep proveedores ord ordenante originante remitente origen nombre concepto motivo te transfirio`.split(
    /\s+/,
  ),
);

export const cuilsIn = (text: string): string[] =>
  [...new Set(text.match(CUIL))]
    .map((typed) => readCuil(typed.replaceAll(',', '')))
    .flatMap((cuil) => (cuil.ok ? [cuil.value] : []))
    .slice(0, MAX_CLUES);

export const withoutCuil = (text: string, cuil: string) =>
  text.replace(CUIL, (typed) => (cuilsIn(typed)[0] === cuil ? '' : typed)).trim();

export const codesIn = (text: string) => referenceCodesIn(text).slice(0, MAX_CLUES);

/** What is left of a description without the bank's own words and numbers. */
export function payerIn(text: string): string {
  const words = (text.replace(CUIL, ' ').match(/[\p{L}\p{M}\d'’]+/gu) ?? []).filter(
    (word) => !/\d/.test(word) && !BANK_WORDS.has(fold(word)) && codesIn(word).length === 0,
  );
  const isName = (word: string) => !PARTICLES.has(fold(word));
  return words.slice(words.findIndex(isName), words.findLastIndex(isName) + 1).join(' ');
}

/** The keys of everyone whom this name could be. */
export function nameKeysIn(name: string): string[] {
  const words = fullWords(name).slice(0, MAX_NAME_WORDS);
  return words.flatMap((word, at) => words.slice(at + 1).map((other) => pairKey(word, other)));
}
