import { readCuil } from './cuil';
import { readDni } from './dni';
import { readsAsDate } from './reads-as-date';
import { fold } from './search-keys';
import { spacedIdentifiers } from './spaced-identifiers';

export interface Identifier {
  kind: 'cuil' | 'dni' | 'policy';
  /** As a member's record spells it. */
  value: string;
  /** The number may be something else, so it can suggest a member but never choose one. */
  isDoubtful: boolean;
}

/** A file's name is mostly identifiers. Its text is full of other numbers. */
export type Source = 'name' | 'text';

const AMOUNT = /(?:\$|(?<![a-z])(?:ars|usd|u\$s)) ?\d[\d.,]*/g;
const AMOUNT_BEFORE = /(?:suma(?: asegurada)?|capital|importe|monto|premio|total|valor)[ :_-]*$/;
const AMOUNT_AFTER = /^(?:,\d\d(?!\d)|[ _]?(?:pesos|ars)(?![a-z]))/;

/** A CUIL or a company's CUIT. Two digits and then only eight more are a day and a DNI. */
const CUIT =
  /(?<!\d)(2[0347]|3[034])[ ._/-]{0,3}(\d{2}([. ]?)\d{3}\3\d{3}|\d\.?\d{3}\.?\d{3}(?!\d))[ ._/-]{0,3}(\d)(?!\d)/g;

/** From 7 to 9 digits, bare or in thousands. */
const NUMBER =
  /(?<!\d)(?:(?<!(?<!\d)\d{1,3}\.)\d{1,3}([., _-])\d{3}\1\d{3}(?!\1\d{3}(?!\d))|0{0,3}\d{7,9})(?!\d)/g;

const labelled = (label: string) =>
  new RegExp(`(?<![a-z])(?:${label})(?:[ .:#°_/()-]|n(?:o|ro|um|umero)?)*$`);
const DNI_LABEL = labelled('d[. ]*n[. ]*i|doc|documento(?: nacional)?(?: de identidad)?');
const POLICY_LABEL = labelled('poliza');
const POLICY_PREFIX = /(?<![a-z])p[ ._-]{0,3}$/;
const LABEL_REACH = 48;

const plain = (text: string) =>
  fold(text.normalize('NFKC'))
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[^\S\n]+/g, ' ');

function readCuit(prefix: string, body: string, check: string): Identifier | null {
  const cuil = readCuil(`${prefix}-${body.replace(/\D/g, '')}-${check}`);
  if (cuil.ok) return { kind: 'cuil', value: cuil.value, isDoubtful: false };
  // A company's CUIT names nobody. A mistyped CUIL still hints at its DNI.
  const dni = readDni(body);
  return cuil.error === 'checksum' && dni.ok
    ? { kind: 'dni', value: dni.value, isDoubtful: true }
    : null;
}

function readNumber(spelled: string, before: string, after: string, source: Source) {
  const digits = spelled.replace(/\D/g, '').replace(/^0+/, '');
  const isPolicy = digits.length === 9;
  if (!isPolicy && !readDni(digits).ok) return null;
  const labels = isPolicy ? [POLICY_PREFIX, POLICY_LABEL] : [DNI_LABEL];
  const isLabelled = labels.some((label) => label.test(before));
  if (!isLabelled) {
    if (AMOUNT_BEFORE.test(before) || AMOUNT_AFTER.test(after)) return null;
    // The insurer's own policy numbers can be as long as a DNI.
    if (POLICY_LABEL.test(before)) return null;
  }
  const isDoubtful = !isLabelled && (source === 'text' || readsAsDate(spelled));
  const kind: Identifier['kind'] = isPolicy ? 'policy' : 'dni';
  return { kind, value: isPolicy ? `P-${digits}` : digits, isDoubtful };
}

/** Every CUIL, DNI and policy number in a file's name or text, in any ordinary spelling. */
export function findIdentifiers(written: string, source: Source): Identifier[] {
  const found: (Identifier | null)[] = [];
  const lines = plain(written);
  // Each step blanks what it took, so that the next finds no DNI inside an amount or a CUIT.
  const rest = [lines, ...spacedIdentifiers(lines)]
    .join('|')
    .replace(/\s+/g, ' ')
    .replace(AMOUNT, '|')
    .replace(CUIT, (_match, prefix: string, body: string, _separator, check: string) => {
      found.push(readCuit(prefix, body, check));
      return '|';
    });
  for (const { 0: spelled, index } of rest.matchAll(NUMBER)) {
    const end = index + spelled.length;
    const before = rest.slice(Math.max(0, index - LABEL_REACH), index);
    found.push(readNumber(spelled, before, rest.slice(end, end + LABEL_REACH), source));
  }
  const unique = new Map(found.map((each) => [JSON.stringify(each), each]));
  return [...unique.values()].filter((each) => each !== null);
}
