import { utils, write, type BookType, type WorkSheet } from '@e965/xlsx';

export const sheetOf = (rows: unknown[][]) => utils.aoa_to_sheet(rows, { UTC: true });

export function workbookOf(sheet: WorkSheet, bookType: BookType = 'xlsx', date1904 = false) {
  const book = { ...utils.book_new(sheet), Workbook: { WBProps: { date1904 } } };
  return write(book, { type: 'buffer', bookType }) as Buffer;
}
