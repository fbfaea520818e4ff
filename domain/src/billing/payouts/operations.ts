import { array, boolean, number, object } from 'yup';
import type { Day } from '../../shared/calendar/days';
import {
  day,
  id,
  noInput,
  oneOf,
  optionalId,
  optionalText,
  REQUIRED,
  text,
} from '../../shared/schema/fields';
import { reasonNote } from '../../shared/schema/reason';
import { credit } from '../bank-statements/operations';
import { accountFields, refundAccountSchema } from './account-fields';
import { MAX_BATCH } from './filing';
import type { DebitMatch } from './match-debit';
import { EXCESS_OUTCOMES, PAYERS, UNDO_CAUSES, type Payout } from './records';

/** Each is a transaction of its own, and a call must end well within its time. */
export const PAYOUTS_PER_CALL = 10;
export const DEBITS_PER_MATCH = 100;

const INVALID = 'Este dato no es válido';

const revision = () => number().typeError(INVALID);
const flag = () => boolean().typeError(INVALID);
const paidOn = (today: Day) =>
  day()
    .required(REQUIRED)
    .test('past', 'La fecha no puede ser futura', (given) => !given || given <= today);

const chosen = (max: number) =>
  array(object({ payoutId: id(), revision: revision() }).typeError(INVALID).required(INVALID))
    .typeError(INVALID)
    .required(REQUIRED)
    .min(1, 'Elija al menos un pago')
    .max(max, `Elija hasta ${max} pagos por vez`);

const debit = () => credit().omit(['formerly']).required(REQUIRED);

export const payoutSchemas = {
  markPayoutPaid: (today: Day) =>
    object({
      payoutId: id(),
      /** As the screen showed it. */
      revision: revision(),
      paidBy: oneOf(PAYERS).default('company'),
      paidOn: paidOn(today),
      /** For one that changed after it went in a file: the bank sent what the file said. */
      asFiled: flag(),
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
      revision: revision().required(REQUIRED),
      cause: oneOf(UNDO_CAUSES),
    }),
  /** Without a reference, each takes the one that it has in its file. */
  markPayoutsPaid: (today: Day) =>
    object({
      payouts: chosen(PAYOUTS_PER_CALL),
      paidOn: paidOn(today),
      reference: optionalText(60).default(''),
    }),
  listPayers: noInput,
  listPayoutsToFile: noInput,
  createPayoutBatch: () => object({ requestId: id(), payouts: chosen(MAX_BATCH) }),
  /** The bank never sent the batch's unpaid lines, or that one of them. */
  releasePayoutBatch: () =>
    object({ batchId: id(), payoutId: optionalId(), isAccountRejected: flag() }),
  closePayoutExcess: () =>
    object({ payoutId: id(), outcome: oneOf(EXCESS_OUTCOMES), note: reasonNote() }),
  /** A member's own. Needs a recent sign-in. */
  setRefundAccount: refundAccountSchema,
  /** Staff's, for a member, their heirs or a payer who is no member. Needs a recent sign-in. */
  recordRefundAccount: () => object({ payoutId: id(), ...accountFields(), note: reasonNote() }),
  /** Treasury has looked, and a refund under review is still owed. */
  confirmRefundOwed: () =>
    object({ payoutId: id(), revision: revision().required(REQUIRED), note: reasonNote() }),
  matchDebits: () =>
    object({
      debits: array(debit())
        .typeError(INVALID)
        .required(REQUIRED)
        .max(DEBITS_PER_MATCH, `Envíe hasta ${DEBITS_PER_MATCH} débitos por vez`),
    }),
  /** Without `isConfirmed`, only a certain match is applied. */
  payFromDebit: () => object({ debit: debit(), key: text(200), isConfirmed: flag() }),
};

export interface PayoutResults {
  markPayoutPaid: null;
  undoPayoutPayment: null;
  /** For each payout, in order, why it was not marked, or null. */
  markPayoutsPaid: (string | null)[];
  /** The ids of the staff whose role lets them pay. */
  listPayers: string[];
  /** The earliest due that the caller could put in one file. */
  listPayoutsToFile: Payout[];
  createPayoutBatch: { batchId: string; code: string };
  releasePayoutBatch: null;
  closePayoutExcess: null;
  setRefundAccount: null;
  recordRefundAccount: null;
  confirmRefundOwed: null;
  matchDebits: DebitMatch[];
  /** A large batch takes several calls with the same input. */
  payFromDebit: { isFinished: boolean };
}
