import { number, object } from 'yup';
import type { Day } from '../../shared/calendar/days';
import { day, id, oneOf, optionalText, REQUIRED } from '../../shared/schema/fields';
import { PAYERS, UNDO_CAUSES } from './records';

export const payoutSchemas = {
  markPayoutPaid: (today: Day) =>
    object({
      payoutId: id(),
      /** As the screen showed it. */
      revision: number().typeError('Este dato no es válido'),
      paidBy: oneOf(PAYERS).default('company'),
      paidOn: day()
        .required(REQUIRED)
        .test('past', 'La fecha no puede ser futura', (paidOn) => !paidOn || paidOn <= today),
      /** The insurer does not always give one. */
      reference: optionalText(60)
        .default('')
        .when('paidBy', ([paidBy], field) =>
          paidBy === 'insurer' ? field : field.required('Indique el número de la transferencia'),
        ),
    }),
  /** For a payment noted by mistake, or a transfer that the bank sent back. */
  undoPayoutPayment: () =>
    object({
      payoutId: id(),
      revision: number().typeError('Este dato no es válido').required(REQUIRED),
      cause: oneOf(UNDO_CAUSES),
    }),
};

export interface PayoutResults {
  markPayoutPaid: null;
  undoPayoutPayment: null;
}
