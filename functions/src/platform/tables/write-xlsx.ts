import type { Cell, ColumnHead } from '@cobijo/domain/shared/tables/columns';
import { Zip, ZipDeflate } from 'fflate';
import {
  getCellAddress,
  sanitizeAttributeValue,
  sanitizeTextContent,
} from 'write-excel-file/utility';
import { isDayText, type TableLayout } from './table-file';
import { linksPath, sheetPath, splitSheet, workbookFrame } from './workbook-frame';

/** Excel's limits. The rows include the headings, and a link past the limit stays as text. */
const ROWS_PER_SHEET = 1_048_576;
const LINKS_PER_SHEET = 65_530;

const HYPERLINK = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/hyperlink';
const EXCEL_DAY_OF_1970 = 25_569;
const DAY_MS = 86_400_000;

/** Text that needs no escaping, which nearly all is. */
const PLAIN = /^[ !#-%(-;=?-^`-~¡-ÿ]*$/;

/** Excel reads `_x0041_` as a letter unless its first underscore is escaped. */
const escaped = (text: string) =>
  PLAIN.test(text)
    ? text
    : sanitizeTextContent(text)
        .replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_')
        .replaceAll('\r', '&#13;');

/** What follows a cell's address and style. Text is never a formula, whatever it begins with. */
function contentOf(cell: string | number, { kind }: ColumnHead): string {
  if (typeof cell === 'number') return `><v>${kind === 'money' ? cell / 100 : cell}</v></c>`;
  if (kind === 'day' && isDayText(cell))
    return `><v>${Date.parse(cell) / DAY_MS + EXCEL_DAY_OF_1970}</v></c>`;
  const space = /^\s|\s$|\n/.test(cell) ? ' xml:space="preserve"' : '';
  return ` t="inlineStr"><is><t${space}>${escaped(cell)}</t></is></c>`;
}

/**
 * A ZIP whose bytes depend on nothing but what is put in it: not the clock, nor Node's zlib. It takes
 * only XML, because fflate's streaming can corrupt an entry that has NUL bytes near its start.
 */
class Archive {
  private readonly output: Uint8Array[] = [];
  private readonly zip = new Zip((error, bytes) => {
    if (error) throw error;
    this.output.push(bytes);
  });

  open(path: string) {
    const entry = new ZipDeflate(path, { level: 3 });
    // A ZIP holds local time, so this is the same in every time zone.
    entry.mtime = new Date(2000, 0, 1, 12);
    this.zip.add(entry);
    return (text: string, isLast = false) => entry.push(Buffer.from(text), isLast);
  }

  take = () => this.output.splice(0);
  end = () => this.zip.end();
}

class Sheet {
  rows = 1;
  private pending: string;
  private readonly links: [address: string, url: string][] = [];
  private readonly letters: string[];
  private readonly frame: ReturnType<typeof splitSheet>;
  private readonly write: ReturnType<Archive['open']>;

  constructor(
    private readonly archive: Archive,
    private readonly columns: TableLayout['columns'],
    private readonly files: Map<string, string>,
    readonly number: number,
  ) {
    this.frame = splitSheet(files.get(sheetPath(number)));
    this.letters = columns.map((_, at) => getCellAddress(0, at).slice(0, -1));
    this.write = archive.open(sheetPath(number));
    this.pending = this.frame.head;
  }

  add(row: Cell[]): void {
    const number = ++this.rows;
    const cells = this.columns.map((column, at) => {
      const cell = row[at] ?? '';
      if (cell === '') return '';
      const address = `${this.letters[at] ?? ''}${number}`;
      if (column.kind === 'link' && this.links.length < LINKS_PER_SHEET)
        this.links.push([address, String(cell)]);
      return `<c r="${address}"${this.frame.styles[at] ?? ''}${contentOf(cell, column)}`;
    });
    this.pending += `<row r="${number}">${cells.join('')}</row>`;
  }

  flush(): void {
    this.write(this.pending);
    this.pending = '';
  }

  close(): void {
    const anchors = this.links.map(([at]) => `<hyperlink ref="${at}" r:id="link${at}"/>`).join('');
    const links = anchors && `<hyperlinks>${anchors}</hyperlinks>`;
    this.write(`${this.pending}</sheetData>${links}${this.frame.tail}`, true);

    const end = '</Relationships>';
    const write = this.archive.open(linksPath(this.number));
    write((this.files.get(linksPath(this.number)) ?? '').replace(end, ''));
    while (this.links.length > 0) {
      const targets = this.links
        .splice(0, 1000)
        .map(
          ([at, url]) =>
            `<Relationship Id="link${at}" Type="${HYPERLINK}" Target="${sanitizeAttributeValue(url)}" TargetMode="External"/>`,
        );
      write(targets.join(''));
    }
    write(end, true);
  }
}

/** A table that outgrows a sheet goes on in another, under the same headings. */
export async function* writeXlsx(
  layout: TableLayout,
  blocks: AsyncIterable<Cell[][]>,
  rowsPerSheet = ROWS_PER_SHEET,
) {
  const archive = new Archive();
  let files = await workbookFrame(layout, 1);
  let sheet = new Sheet(archive, layout.columns, files, 1);
  for await (const rows of blocks) {
    for (const row of rows) {
      if (sheet.rows === rowsPerSheet) {
        sheet.close();
        files = await workbookFrame(layout, sheet.number + 1);
        sheet = new Sheet(archive, layout.columns, files, sheet.number + 1);
      }
      sheet.add(row);
    }
    sheet.flush();
    yield* archive.take();
  }
  sheet.close();
  for (const path of [...files.keys()].sort())
    if (!path.startsWith('xl/worksheets/')) archive.open(path)(files.get(path) ?? '', true);
  archive.end();
  yield* archive.take();
}
