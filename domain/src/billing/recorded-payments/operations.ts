import { boolean, object } from 'yup';
import { PLAN_IDS } from '../../catalogue/plans';
import { BILLINGS } from '../../catalogue/prices';
import { aboutMemberSchema } from '../../people/members/operations';
import { addDays, type Day } from '../../shared/calendar/days';
import { amountProblem } from '../../shared/schema/amount';
import { dayWithin, id, oneOf, REQUIRED, text } from '../../shared/schema/fields';
import { reasonNote } from '../../shared/schema/reason';
import { PAYMENT_CHANNELS } from '../ledger/records';
import { repeatCheckFields } from '../transfers/repeat-check';

const MAX_RECORDING_DAYS_BACK = 90;

export const recordableDays = (today: Day) => ({
  min: addDays(today, -MAX_RECORDING_DAYS_BACK),
  max: today,
});

export const recordPaymentSchema = (today: Day) =>
  aboutMemberSchema().shape({
    /** Random, and the same on a retry. It names the ledger entry. */
    requestId: id()
      .min(16, 'El identificador no es válido')
      .max(64, 'El identificador no es válido'),
    planId: oneOf(PLAN_IDS),
    billing: oneOf(BILLINGS, 'Duración del plan no válida'),
    amount: text(32).test('amount', (typed, { createError }) => {
      const message = typed ? amountProblem(typed) : null;
      return message === null || createError({ message });
    }),
    paidOn: dayWithin(recordableDays(today)).required(REQUIRED),
    /** How the money arrived. Unknown if left out. */
    channel: oneOf(PAYMENT_CHANNELS).optional(),
    /** Lets money that falls short of one premium buy it all the same. */
    acceptsShortfall: boolean().typeError('Este dato no es válido').default(false),
    ...repeatCheckFields(),
  });

export const annulPaymentSchema = () =>
  object({
    paymentId: id(),
    reason: oneOf(['undone', 'refund'] as const),
    note: reasonNote(),
  });

export const recordedPaymentSchemas = {
  recordPayment: recordPaymentSchema,
  annulPayment: annulPaymentSchema,
};

export interface RecordedPaymentResults {
  recordPayment: { paymentId: string };
  annulPayment: null;
}
