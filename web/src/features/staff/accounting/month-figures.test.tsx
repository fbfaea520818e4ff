import { entryOf } from '@cobijo/domain/billing/journal/entry';
import { move, posting } from '@cobijo/domain/billing/journal/postings';
import type { Posting } from '@cobijo/domain/billing/journal/records';
import { addTotals, totalsOfEntry } from '@cobijo/domain/billing/journal/totals';
import { takingsOf } from '@cobijo/domain/billing/journal/accounts';
import { pesos, sumOf } from '@cobijo/domain/shared/money';
import { ERASED_NAME } from '@cobijo/domain/shared/personal-data/declaration';
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { show } from '@/lib/testing/show';
import { EntryRow } from './entry-row';
import { directSalesRow, methodRows, planRows } from './groups';
import { MonthSummary } from './month-summary';

const booked = (fields: Partial<Posting>) =>
  entryOf(
    posting({
      id: 'entry',
      kind: 'premium',
      day: '2027-03-05',
      lines: move(pesos(49_000), { debit: 'bank', credit: 'premiums' }),
      memberId: 'ana',
      name: 'Ana Paz',
      method: 'transfer',
      planId: 'esencial',
      ...fields,
    }),
    { closedThrough: '2027-02', at: '2027-03-05T12:00:00.000Z', producerName: null },
  );

const late = booked({ day: '2027-02-27', producerId: 'pia' });
const refund = booked({
  kind: 'refund',
  method: 'card',
  planId: null,
  lines: move(pesos(9_000), { debit: 'refunds', credit: 'mercadopago' }),
});
const totals = addTotals([booked({}), late, refund].map(totalsOfEntry));

test('each breakdown adds up to the month, with a row for what has no plan or producer', () => {
  for (const rows of [methodRows(totals), planRows(totals)])
    expect(sumOf(rows.map(({ balances }) => takingsOf(balances)))).toBe(pesos(89_000));
  expect(takingsOf(planRows(totals).at(-1)?.balances)).toBe(pesos(-9_000));
  expect(takingsOf(directSalesRow(totals).balances)).toBe(pesos(40_000));
});

test('a month says how much of it is late, and opens those entries', () => {
  const { container } = show(<MonthSummary month="2027-03" totals={totals} status={null} />);
  expect(container.textContent).toMatch(/ya estaban cerrados: \$\s49\.000 de la recaudación/);
  expect(screen.getByRole('link', { name: '1 asiento tardío' }).getAttribute('href')).toBe(
    '/?mes=2027-03&ver=asientos&tardios=si',
  );
});

test('a late entry names its own month', () => {
  show(<EntryRow entry={late} measure={null} />);
  expect(screen.getByText(/^Tardío/).textContent).toBe('Tardío, de febrero de 2027');
});

test('a refund takes from the takings, and an erased member has no file to open', () => {
  const { container } = show(
    <EntryRow entry={{ ...refund, name: ERASED_NAME }} measure="takings" />,
  );
  expect(container.textContent).toMatch(/^Devolución: -\$\s9\.000/);
  expect(screen.queryByRole('link')).toBeNull();
});
