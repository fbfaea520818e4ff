import type { Cell } from '../../shared/tables/rows';

/** Spreadsheets keep a number as text by writing `="007"` or `'007`. */
export const tidyCell = (cell: Cell): Cell =>
  typeof cell === 'number'
    ? cell
    : cell
        .replace(/(?!\s)[\p{Cc}\p{Cf}]/gu, '')
        .normalize('NFKC')
        .replace(/\s+/g, ' ')
        .trim()
        .replace(/^="(.*)"$|^'(.*)$/, '$1$2');
