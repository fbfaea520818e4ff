import { firstDayOf, monthOf, nextMonth, type Day, type Month } from '../../shared/calendar/days';
import { formatDay, formatMonth } from '../../shared/calendar/format';
import type { Centavos } from '../../shared/money';
import type { BooksState } from './records';

/** One transaction closes them all, and has to stay small. */
export const MAX_MONTHS_AT_ONCE = 60;

export const HISTORY_MISSING =
  'El libro diario todavía no tiene los movimientos anteriores a esta versión. ' +
  'Pida a quien administra el sistema que ejecute «npm run verify -- --repair». ' +
  'Hasta entonces no se puede cerrar un mes.';

/** Why a month cannot be closed today. Null when it can. */
export function closingProblem(
  month: Month,
  { history }: Pick<BooksState, 'history'>,
  today: Day,
): string | null {
  if (month >= monthOf(today)) {
    const from = formatDay(firstDayOf(nextMonth(month)));
    return `El mes de ${formatMonth(month)} todavía no terminó. Se puede cerrar desde el ${from}.`;
  }
  return history === 'missing' ? HISTORY_MISSING : null;
}

/** A month and every earlier one that is open, oldest first. Empty when it is closed already. */
export function monthsToClose(
  month: Month,
  closedThrough: Month | null,
  firstBooked: Month = month,
): Month[] {
  const first = firstBooked < month ? firstBooked : month;
  const months = [];
  for (let each = closedThrough ? nextMonth(closedThrough) : first; each <= month;) {
    months.push(each);
    each = nextMonth(each);
  }
  return months;
}

export const UNSETTLED_NAMES = {
  transfers: 'Transferencias sin revisar',
  notices: 'Avisos de Mercado Pago sin aplicar',
  held: 'Pagos retenidos sin resolver',
  refunds: 'Reintegros sin pagar',
  payouts: 'Egresos vencidos sin pagar',
  'producer-cash': 'Efectivo en manos de productores',
  differences: 'Diferencias sin aplicar',
} as const;
export type UnsettledKind = keyof typeof UNSETTLED_NAMES;

/** What a closing would settle with the insurer. Months settled outside the system are left out. */
export interface RemittancePreview {
  /** Oldest first. `amount` is 0 for a month that leaves nothing to pay. */
  months: { month: Month; amount: Centavos; isSample: boolean }[];
  /** No month has been settled here yet, so these may have been remitted by hand. */
  isFirst: boolean;
}

/** Something that may yet change a month's figures. It warns, and never stops a closing. */
export interface Unsettled {
  kind: UnsettledKind;
  /** Null for an account's balance. */
  count: number | null;
  /** Null when the records have none. */
  amount: Centavos | null;
  /** There are more than were counted. */
  isPartial: boolean;
}
