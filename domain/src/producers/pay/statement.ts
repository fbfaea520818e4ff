import type { PayoutSource } from '../../billing/payouts/records';
import { lastDayOf, type Month } from '../../shared/calendar/days';
import { formatDay, formatMonth } from '../../shared/calendar/format';
import { formatMoney, sumOf, type Centavos } from '../../shared/money';
import type { Producer } from '../records';
import type { ProducerBalance, Statement } from './records';

export const earlierStatementIdOf = (month: Month) => `${month}-anteriores`;

export const payoutSourceOf = (producerId: string, statementId: string): PayoutSource => ({
  kind: 'commission',
  id: `${producerId}-${statementId}`,
  part: 1,
});

export const statementIdIn = (producerId: string, { id }: PayoutSource) =>
  id.slice(producerId.length + 1);

export const statementTitle = ({ kind, month }: Pick<Statement, 'kind' | 'month'>) =>
  kind === 'month'
    ? `Liquidación de ${formatMonth(month)}`
    : 'Liquidación de comisiones anteriores';

/** Short enough for a bank's reference. */
export function statementNumber({ kind, month }: Pick<Statement, 'kind' | 'month'>): string {
  const number = month.split('-').toReversed().join('/');
  return kind === 'month' ? number : `hasta ${number}`;
}

/** For a month with no sales: whoever could have sold then, and whoever has money back to collect. */
export function getsStatement(
  { status, rates }: Pick<Producer, 'status' | 'rates'>,
  { cashHeld }: Pick<ProducerBalance, 'cashHeld'>,
  month: Month,
): boolean {
  const hadBegun = rates.some(({ from }) => from <= lastDayOf(month));
  return hadBegun && (status === 'approved' || cashHeld < 0);
}

/** Whether it has anything to tell. A month without sales has a statement, and no e-mail. */
export const hasNews = ({ commission, setOff }: Statement) => commission !== 0 || setOff !== 0;

/** Splits the commissions from before the journal at the last month that was paid, if any was. */
export function splitEarlier(byMonth: Record<Month, Centavos>, paidThrough: Month | null) {
  const months = Object.entries(byMonth)
    .map(([month, amount]) => ({ month, amount, wasPaid: !!paidThrough && month <= paidThrough }))
    .toSorted((a, b) => a.month.localeCompare(b.month));
  const total = (isPaid: boolean) =>
    sumOf(months.filter(({ wasPaid }) => wasPaid === isPaid).map(({ amount }) => amount));
  return { months, paid: total(true), unpaid: total(false) };
}

export type StatementState = 'paid' | 'bounced' | 'due' | 'negative' | 'nothing';

export function stateOfStatement({ toPay, carried, paidOn, bouncedOn }: Statement): StatementState {
  if (paidOn) return 'paid';
  if (toPay > 0) return bouncedOn ? 'bounced' : 'due';
  return carried < 0 ? 'negative' : 'nothing';
}

export function describeStatementState(statement: Statement): string {
  const { paidOn, setOff, earlier } = statement;
  if (paidOn) return `Pagada el ${formatDay(paidOn)}`;
  const state = stateOfStatement(statement);
  if (state === 'bounced') return 'El banco rechazó el pago';
  if (state === 'due') return 'Por pagar';
  if (state === 'negative') return 'El saldo pasa a la siguiente';
  if (setOff > 0) return 'Compensada con efectivo';
  return earlier === 0 ? 'Nada que pagar' : 'Se liquida aparte';
}

type Row = readonly [label: string, value: string];

const rowIf = (label: string, amount: Centavos): Row[] =>
  amount === 0 ? [] : [[label, formatMoney(amount)]];

/** The sum, line by line, as the e-mail and the PDF give it. */
export function statementRows(statement: Statement): Row[] {
  const { opening, commission, setOff, toPay, carried } = statement;
  return [
    ...rowIf('Saldo anterior', opening),
    ['Comisiones', formatMoney(commission)],
    ...rowIf(setOff > 0 ? 'Efectivo compensado' : 'Efectivo rendido de más', 0 - setOff),
    ...rowIf('Saldo que pasa a la siguiente', carried),
    ['Total a pagarle', formatMoney(toPay)],
  ];
}

/** What the sum leaves out. */
export function statementNotes({ cashHeld, setOff, earlier, issuedOn }: Statement): string[] {
  const left = cashHeld - setOff;
  return [
    left > 0 &&
      `Al ${formatDay(issuedOn)} le quedaban ${formatMoney(left)} en efectivo por rendir.`,
    earlier !== 0 &&
      `Otros ${formatMoney(earlier)} de comisiones de este mes son anteriores a las liquidaciones. Tesorería revisa si ya se pagaron, y los liquida aparte.`,
  ].filter((note) => note !== false);
}
