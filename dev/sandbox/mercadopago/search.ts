import { addMonths, dayOf, type Day } from '@cobijo/domain/shared/calendar/days';
import { number, object, string } from 'yup';
import type { Account } from './account';
import type { Payment } from './records';
import { isTimestamp, momentOn } from './times';

const DATE_FIELDS = ['date_created', 'date_approved', 'date_last_updated'] as const;
const UNIT_MS = { MINUTE: 60_000, HOUR: 3_600_000, DAY: 86_400_000, MONTH: 30 * 86_400_000 };
const RELATIVE = /^NOW(?:-(\d+)(MINUTE|HOUR|DAY|MONTH)S?)?$/;

const boundField = () =>
  string().test(
    'date',
    '${path} is invalid',
    (text) => !text || RELATIVE.test(text) || isTimestamp(text),
  );
const offsetField = () => number().integer().min(0).default(0);

const paymentQuery = object({
  external_reference: string(),
  status: string(),
  range: string().oneOf(DATE_FIELDS).default('date_created'),
  begin_date: boundField(),
  end_date: boundField(),
  sort: string()
    .oneOf([...DATE_FIELDS, 'id'] as const)
    .default('id'),
  criteria: string().oneOf(['asc', 'desc']).default('asc'),
  limit: number().integer().min(1).max(100).default(30),
  offset: offsetField(),
});

const instalmentQuery = object({
  preapproval_id: string(),
  payment_id: string(),
  limit: number().integer().min(1).max(15).default(12),
  offset: offsetField(),
});

function timeOf(bound: string, now: number): number {
  const relative = RELATIVE.exec(bound);
  if (!relative) return Date.parse(bound);
  const [, count = 0, unit = 'DAY'] = relative;
  return now - Number(count) * UNIT_MS[unit as keyof typeof UNIT_MS];
}

const pageOf = <Doc>(found: Doc[], { limit, offset }: { limit: number; offset: number }) => ({
  paging: { total: found.length, limit, offset },
  results: found.slice(offset, offset + limit),
});

export function searchPayments(account: Account, parameters: object, today: Day) {
  const query = paymentQuery.validateSync({ ...parameters });
  const { external_reference: reference, status, range, begin_date, end_date, sort } = query;
  // Only the time of the last change is real. The other dates follow the business day.
  const now = range === 'date_last_updated' ? Date.now() : momentOn(today, '23:59');
  const from = begin_date ? timeOf(begin_date, now) : -Infinity;
  const to = end_date ? timeOf(end_date, now) : Infinity;
  const oldest = addMonths(today, begin_date ? -12 : -3);
  const rank = (payment: Payment) =>
    sort === 'id' ? payment.id : Date.parse(payment[sort] ?? '') || 0;

  const found = account.saved.value.payments
    .filter((payment) => {
      const time = Date.parse(payment[range] ?? '');
      return (
        (!reference || payment.external_reference === reference) &&
        (!status || payment.status === status) &&
        time >= from &&
        time <= to &&
        dayOf(payment.date_created) >= oldest
      );
    })
    .sort((a, b) => (query.criteria === 'asc' ? rank(a) - rank(b) : rank(b) - rank(a)));
  return pageOf(account.faults.switches.emptySearch ? [] : found, query);
}

export function searchInstalments(account: Account, parameters: object) {
  const query = instalmentQuery.validateSync({ ...parameters });
  const found = account.saved.value.instalments.filter(
    ({ preapproval_id, payment }) =>
      (!query.preapproval_id || preapproval_id === query.preapproval_id) &&
      (!query.payment_id || String(payment?.id) === query.payment_id),
  );
  return pageOf(account.faults.switches.instalmentsOldestFirst ? found : found.reverse(), query);
}
