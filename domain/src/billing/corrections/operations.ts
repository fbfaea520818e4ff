import { object } from 'yup';
import { day, id, REQUIRED } from '../../shared/schema/fields';
import { reasonNote } from '../../shared/schema/reason';

export const correctPaymentDaySchema = () =>
  object({ paymentId: id(), paidOn: day().required(REQUIRED), note: reasonNote() });

export const correctionSchemas = { correctPaymentDay: correctPaymentDaySchema };

export interface CorrectionResults {
  /** The ledger entry under which the money counts now. */
  correctPaymentDay: { paymentId: string };
}
