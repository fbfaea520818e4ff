import { number, object } from 'yup';
import { ENDING_REASONS } from '../membership/types';
import { TRANSFER_STATUSES } from '../billing/ledger/records';
import { day, email, id, oneOf, optionalText, REQUIRED } from '../shared/schema/fields';
import { MAX_REASON_LENGTH, reasonNote } from '../shared/schema/reason';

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
  });

export const endTermSchema = () =>
  object({
    memberId: id(),
    reason: oneOf(ENDING_REASONS),
    /** The first day without cover; for a cancellation, the day of the notice. */
    day: day().required(REQUIRED),
    note: reasonNote(),
  });

export const grantAdminSchema = () => object({ email: email() });
