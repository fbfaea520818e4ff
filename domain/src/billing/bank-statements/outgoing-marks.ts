import { fold } from '../../shared/identifiers/search-keys';
import { cellsOf, type DataRow, type Header } from './data-rows';
import { amountIn } from './row-amounts';

const OUT = /^(db|dr|deb\.?|debitos?|debe|egresos?|salidas?|(transferencia )?enviad[ao])$/;
const SENT = /^transferencia enviada a /;

/** There, "Débito" is a kind of card. */
const MEANS_OF_PAYMENT = /medio|forma|metodo|method|tarjeta/;

/** Letters mean nothing alone: an E is an "egreso" beside an I, and an "entrada" beside an S. */
const LETTERS = [
  { incoming: 'c', outgoing: 'd' },
  { incoming: 'h', outgoing: 'd' },
  { incoming: 'i', outgoing: 'e' },
  { incoming: 'e', outgoing: 's' },
];

/** In a table with no sign and no column of debits, the cells that tell a debit, under any heading. */
export function outgoingMarksIn({ roles, names }: Header, rows: readonly DataRow[]) {
  const isSigned = rows.some((row) =>
    cellsOf(row, 'amount').some((cell) => (amountIn(cell) ?? 0) < 0),
  );
  if (isSigned || roles.includes('debit')) return [];
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  return Array.from({ length: Math.min(width, roles.length + 1) }, (_, at) => {
    if (MEANS_OF_PAYMENT.test(names[at] ?? '')) return [];
    const values = [...new Set(rows.map(({ cells }) => fold(String(cells[at] ?? ''))))];
    if (values.some((value) => OUT.test(value) || SENT.test(value)))
      return [OUT, SENT].map((mark) => ({ at, mark }));
    const letters = LETTERS.find(({ incoming, outgoing }) => {
      const pair = [incoming + outgoing, outgoing + incoming];
      return pair.includes(values.join('')) || pair.includes(names[at] ?? '');
    });
    return letters ? [{ at, mark: new RegExp(`^${letters.outgoing}$`) }] : [];
  }).flat();
}
