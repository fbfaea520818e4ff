// What a bank prints around its tables, as against the movements in them.
import { fold } from '../../shared/identifiers/search-keys';
import type { Row } from '../../shared/tables/rows';
import { cuilsIn } from './clues';

const FOOTER = new RegExp(
  [
    String.raw`^(saldos?|(sub)?total(es)?|pag(ina)?\.? ?\d|hoja \d|fin del?|importante|nota|(ultimos )?movimientos)\b`,
    String.raw`^((emitid|generad|impres|descargad|exportad|consultad)[oa]|usuario|operador|consultas?|ante|para|por (cualquier|consultas))\b`,
    String.raw`^(fecha( y hora)? de|periodo|titular de la cuenta|cuenta (corriente|unica)|caja de ahorros?)\b`,
    String.raw`^banco .{1,60} s\.?a\b|s\.e\.u\.o|sujet[oa]s? a|provisori|www\.|\b08[01]0\b`,
  ].join('|'),
);

/** A sentence, unlike a name such as La Rosa, is long or speaks of the statement. */
const SENTENCE =
  /^(los|las?|el|esta?e?) (?=(\S+ ){4}|.*\b(saldos?|movimientos?|extracto|resumen|informacion|presente)\b)/;

const wordingOf = ({ cells }: Row) => fold(cells.filter((cell) => cell !== '').join(' '));

/** Gives a test of whether words are a footer, or a title that each page repeats. */
export function pageTextTest(titles: readonly Row[]) {
  const wordings = new Set(titles.map(wordingOf));
  const cuits = new Set(titles.flatMap(({ cells }) => cuilsIn(cells.join(' · '))));
  return (row: Row, text: string) => {
    const cuils = cuilsIn(text);
    const isSentence = cuils.length === 0 && SENTENCE.test(fold(text));
    const isTitle =
      wordings.has(wordingOf(row)) || (cuils.length > 0 && cuils.every((each) => cuits.has(each)));
    return isSentence || isTitle || FOOTER.test(fold(text));
  };
}

const ACCOUNT =
  /^(movimientos (de )?|tipo de )?(la )?(cuenta|cta|caja de ahorros?|c\.? ?[ac]|moneda)\b/;

/** Whether the titles above a table name an account in dollars, and none in pesos. */
export function namesDollarAccount(titles: readonly Row[]): boolean {
  const accounts = titles.map(wordingOf).filter((title) => ACCOUNT.test(title));
  return (
    accounts.some((title) => /\b(dolar(es)?|usd)\b|u\$[sd]|us\$/.test(title)) &&
    !accounts.some((title) => /\b(pesos|ars)\b| \$/.test(title))
  );
}
