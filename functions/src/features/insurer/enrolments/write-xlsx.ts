import type { Column } from '@cobijo/domain/insurer/enrolments/columns';
import type { Enrolment } from '@cobijo/domain/insurer/enrolments/enrolment';
import writeXlsxFile, { type Cell, type Feature } from 'write-excel-file/node';
import { getCellAddress, sanitizeAttributeValue } from 'write-excel-file/utility';

const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cellOf({ kind, valueOf }: Column, enrolment: Enrolment): Cell {
  const value = valueOf(enrolment);
  if (value === '') return null;
  if (kind === 'day') return { type: Date, value: new Date(value), format: 'dd/mm/yyyy' };
  if (kind === 'money')
    return { type: Number, value: Number(value.replace(',', '.')), format: '#,##0.00' };
  // The text format keeps a cell from turning into a formula when someone edits it.
  const text = { type: String, value, format: '@' };
  return kind === 'link' ? { ...text, textColor: '#0563C1' } : text;
}

/** The library's only link is a formula, and this file has none. */
function hyperlinks<Content>(columns: Column[], enrolments: Enrolment[]): Feature<Content> {
  const links = columns.flatMap(({ kind, valueOf }, column) =>
    kind === 'link'
      ? enrolments.map((enrolment, row) => ({
          cell: getCellAddress(row + 1, column),
          url: sanitizeAttributeValue(valueOf(enrolment)),
        }))
      : [],
  );
  if (links.length === 0) return {};
  const anchors = links.map(({ cell }) => `<hyperlink ref="${cell}" r:id="link${cell}"/>`);
  const targets = links.map(
    ({ cell, url }) =>
      `<Relationship Id="link${cell}" Type="${RELATIONSHIPS}/hyperlink" Target="${url}" TargetMode="External"/>`,
  );
  return {
    files: {
      transform: {
        'xl/worksheets/sheet{id}.xml': {
          transform: (xml) =>
            xml.replace('</sheetData>', `</sheetData><hyperlinks>${anchors.join('')}</hyperlinks>`),
        },
        'xl/worksheets/_rels/sheet{id}.xml.rels': { insert: () => targets.join('') },
      },
    },
  };
}

export function writeTable(columns: Column[], enrolments: Enrolment[]): Promise<Uint8Array> {
  const headings = columns.map(({ heading }): Cell => ({ value: heading, fontWeight: 'bold' }));
  const rows = enrolments.map((enrolment) => columns.map((column) => cellOf(column, enrolment)));
  return writeXlsxFile(
    [headings, ...rows],
    { sheet: 'Nómina', stickyRowsCount: 1, columns: columns.map(({ width }) => ({ width })) },
    { features: [hyperlinks(columns, enrolments)] },
  ).toBuffer();
}
