import { businessDayFrom } from '../../shared/calendar/business-days';
import { addDays, type Day } from '../../shared/calendar/days';
import { DATA_RIGHTS, WITHDRAWAL_DAYS } from '../../catalogue/policy';
import type { RequestKind } from './records';

/** How long a request made without signing in can be confirmed. */
export const CONFIRMATION_DAYS = 15;
/** Our own target: the law sets none. */
const REFUND_BUSINESS_DAYS = 5;
export const EMAIL_CHANGE_HOURS = 24;

const businessDaysAfter = (day: Day, count: number, decreed: readonly Day[]): Day =>
  count === 0
    ? day
    : businessDaysAfter(businessDayFrom(addDays(day, 1), decreed), count - 1, decreed);

/** The last day to withdraw. One that is not a business day runs on to the next that is. */
export const withdrawalDeadline = (deliveredOn: Day, decreed: readonly Day[]): Day =>
  businessDayFrom(addDays(deliveredOn, WITHDRAWAL_DAYS), decreed);

export const lastDayToConfirm = (requestedOn: Day) => addDays(requestedOn, CONFIRMATION_DAYS);

export function dueDayOf(kind: RequestKind, requestedOn: Day, decreed: readonly Day[]): Day {
  switch (kind) {
    case 'withdrawal':
    case 'cancellation':
      // Disposición 954/2025 gives 24 hours, business day or not.
      return addDays(requestedOn, 1);
    case 'correction':
    case 'deletion':
      return businessDaysAfter(requestedOn, DATA_RIGHTS.correctionBusinessDays, decreed);
    case 'refund':
      return businessDaysAfter(requestedOn, REFUND_BUSINESS_DAYS, decreed);
  }
}
