import { TextDecoder as NodeDecoder } from 'node:util';
import { strToU8, unzipSync, zipSync, strFromU8 } from 'fflate';
import { expect, it } from 'vitest';
import { sheetOf, workbookOf } from '../../testing/workbooks';
import { openFile } from './open-file';

const TEXT = 'Ibáñez;D’Angelo\n';

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(TEXT.replace('’', '\x92'), 'latin1')],
])('gives the text of %s', async (_, bytes) => {
  expect(await openFile(bytes)).toEqual({ ok: true, value: TEXT });
});

it("leaves the program's own decoder in place", async () => {
  await openFile(Buffer.from(TEXT));
  expect(TextDecoder).toBe(NodeDecoder);
});

it('makes no room for the empty cells before a stray one, or under a link', async () => {
  const files = unzipSync(workbookOf(sheetOf([['a', 'b']])));
  const path = 'xl/worksheets/sheet1.xml';
  const stray = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
  const link = '<hyperlinks><hyperlink ref="C1:XFD1048576" location="A1"/></hyperlinks>';
  const xml = strFromU8(files[path]!)
    .replace('A1:B1', 'A1:XFD1048576')
    .replace('</sheetData>', stray + link);
  expect(await openFile(zipSync({ ...files, [path]: strToU8(xml) }))).toEqual({
    ok: true,
    value: [
      [
        { line: 1, cells: ['a', 'b'] },
        { line: 1_048_576, cells: ['', '', 1] },
      ],
    ],
  });
});
