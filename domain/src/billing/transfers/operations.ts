import { object, number } from 'yup';
import { readDay, type Day } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import { amountProblem } from '../../shared/schema/amount';
import {
  dayWithin,
  id,
  oneOf,
  optionalId,
  REQUIRED,
  text,
  day,
  optionalText,
} from '../../shared/schema/fields';
import { MAX_REASON_LENGTH } from '../../shared/schema/reason';
import type { HoldReason } from '../ledger/hold-reasons';
import { reportableDays } from '../orders/payment-day';
import { TRANSFER_STATUSES } from './records';
import { repeatCheckFields } from './repeat-check';

/** What the customer fills in. `totalOn` gives what was due on an earlier day, which passes too. */
export const transferFormSchema = (
  today: Day,
  total?: Centavos,
  totalOn?: (paidOn: Day) => Centavos | undefined,
) =>
  object({
    bankReference: text(60),
    amount: text(32).test('amount', (typed, { createError, parent }) => {
      const paidOn = readDay(String((parent as { paidOn?: unknown }).paidOn));
      const earlier = paidOn.ok ? totalOn?.(paidOn.value) : undefined;
      if (!typed || (earlier !== undefined && !amountProblem(typed, earlier))) return true;
      const message = amountProblem(typed, total);
      return message === null || createError({ message });
    }),
    paidOn: dayWithin(reportableDays(today)).required(REQUIRED),
  });

export const reportTransferSchema = (today: Day) =>
  transferFormSchema(today).shape({
    orderId: id(),
    receiptUploadId: optionalId().nullable().default(null),
  });

export const reviewTransferSchema = () =>
  object({
    transferId: id(),
    /** The revision that the admin was looking at. */
    revision: number().typeError(REQUIRED).required(REQUIRED),
    status: oneOf(TRANSFER_STATUSES),
    /** The bank's credit day, when approving. The customer's day if left out. */
    paidOn: day(),
    reason: optionalText(MAX_REASON_LENGTH).when('status', {
      is: 'rechazada',
      then: (reason) => reason.required('Indique el motivo del rechazo: el cliente lo va a ver'),
    }),
    ...repeatCheckFields(),
  });

export const transferSchemas = {
  reportTransfer: reportTransferSchema,
  reviewTransfer: reviewTransferSchema,
};

export interface TransferResults {
  reportTransfer: { transferId: string };
  /** `holdReason` is set when the money was approved as received but could not be credited. */
  reviewTransfer: { holdReason: HoldReason | null };
}
