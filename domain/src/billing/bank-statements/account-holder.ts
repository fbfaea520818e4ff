import type { Row } from '../../shared/tables/rows';
import { cuilsIn, payerIn } from './clues';
import { wordsOf, type AccountHolder, type DataRow } from './data-rows';
import { namesSender } from './headings';
import { changeOf } from './row-amounts';

const distinct = (values: string[]) => new Set(values).size;

/** One payer may be on every row too, so something else must show that what repeats is not theirs. */
export function accountHolderIn(rows: readonly DataRow[], titles: readonly Row[]): AccountHolder {
  const [first] = rows;
  if (!first) return { columns: [], candidates: [] };
  const { names, roles } = first.header;
  const repeated = first.cells.flatMap((cell, at) =>
    wordsOf(first).includes(cell) && rows.every(({ cells }) => cells[at] === cell) ? [at] : [],
  );
  const texts = rows.map((row) => {
    const varying = wordsOf(row).filter((cell) => !repeated.some((at) => row.cells[at] === cell));
    return [...varying, ...(row.continued ?? [])].join(' · ');
  });
  const cuils = texts.map(cuilsIn);
  const inTitles = titles.flatMap(({ cells }) => cuilsIn(cells.join(' · ')));
  const fullNames = texts
    .map((text) => payerIn(text).toUpperCase())
    .filter((name) => name.includes(' '));
  const hasOthers =
    distinct(cuils.flat()) > 1 || distinct(fullNames) > 1 || rows.some((row) => changeOf(row) < 0);

  const everyCuil = cuilsIn([...wordsOf(first), ...cuils.flat()].join(' · '));
  const cuitAt = (at: number) => {
    const cell = String(first.cells[at]);
    return /\p{L}/u.test(cell) ? undefined : cuilsIn(cell)[0];
  };
  const candidates = repeated.filter(
    (at) => !namesSender(names[at] ?? '') && (roles[at] === 'payer' || !!cuitAt(at)),
  );
  const columns = candidates.filter((at) => {
    const cuit = cuitAt(at);
    return hasOthers || (!!cuit && (inTitles.includes(cuit) || everyCuil.length > 1));
  });
  const cuit = cuilsIn(wordsOf(first).join(' · ')).find(
    (each) =>
      (inTitles.includes(each) || distinct(cuils.flat()) > 2) &&
      rows.every((row) => cuilsIn(wordsOf(row).join(' · ')).includes(each)),
  );
  return { columns, candidates, cuit };
}
