import { boolean, number, object } from 'yup';
import { LEAVING_REASONS } from '../../membership/leaving-reasons';
import { ENDING_REASONS } from '../../membership/types';
import { emailSchema } from '../../people/auth/operations';
import { optionalCuil } from '../../people/members/profile-schema';
import { addDays, type Day } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import {
  linkToken,
  dayWithin,
  id,
  noInput,
  oneOf,
  optionalText,
  REQUIRED,
  text,
} from '../../shared/schema/fields';
import { reasonNote } from '../../shared/schema/reason';
import {
  ASKABLE_KINDS,
  ENDING_KINDS,
  type Effect,
  type EndingKind,
  type MemberRequest,
} from './records';

export const MAX_DETAIL_LENGTH = 600;
const MAX_FILING_DAYS_BACK = 30;

export const filingDays = (today: Day) => ({
  min: addDays(today, -MAX_FILING_DAYS_BACK),
  max: today,
});

const answer = () => oneOf(['confirm', 'discard'] as const);
const aboutRequest = () => object({ requestId: id() });

const makeRequest = () =>
  object({
    kind: oneOf(ASKABLE_KINDS),
    detail: optionalText(MAX_DETAIL_LENGTH)
      .default('')
      .when('kind', {
        is: 'correction',
        then: (detail) => detail.required('Indique qué dato está mal y cuál es el correcto'),
      }),
  });

/** What whoever holds a mailed link may know. Until it is confirmed, `effect` is what it would do. */
export interface LinkedRequest extends Pick<MemberRequest, 'code' | 'requestedOn' | 'status'> {
  kind: EndingKind;
  effect: Effect | null;
  /** Mercado Pago has yet to confirm that the member's debit is cancelled. */
  isDebitStopping?: true;
}

type Standing = Pick<MemberRequest, 'id' | 'code' | 'status' | 'effect'>;

export const revokeEndingSchema = () =>
  object({
    memberId: id(),
    note: reasonNote(),
    /** Only an ending with this cause is taken back, so a repeat leaves the one that it had replaced. */
    reason: oneOf(ENDING_REASONS).optional(),
  });

export const requestSchemas = {
  requestEnding: () =>
    emailSchema().shape({ kind: oneOf(ENDING_KINDS), cuil: optionalCuil().default('') }),
  readRequestLink: () => object({ token: linkToken() }),
  answerRequestLink: () => object({ token: linkToken(), answer: answer() }),
  makeRequest,
  answerOwnRequest: () => aboutRequest().shape({ answer: answer() }),
  giveLeavingReason: () => aboutRequest().shape({ reason: oneOf(LEAVING_REASONS) }),
  giveLeavingReasonByLink: () => object({ token: linkToken(), reason: oneOf(LEAVING_REASONS) }),
  fileRequest: (today: Day) =>
    makeRequest().shape({
      memberKey: text(254),
      requestedOn: dayWithin(filingDays(today)).required(REQUIRED),
      note: reasonNote(),
    }),
  applyRequest: () =>
    aboutRequest().shape({
      /** Whose it is, when what was typed is no member's. */
      memberKey: optionalText(254).default(''),
      acceptsLate: boolean().typeError('Este dato no es válido').default(false),
      note: reasonNote(),
    }),
  closeRequest: () =>
    aboutRequest().shape({
      status: oneOf(['done', 'refused', 'discarded'] as const),
      /** The member reads it, unless the request is discarded. */
      note: optionalText(MAX_DETAIL_LENGTH).required(REQUIRED),
    }),
  revokeEnding: revokeEndingSchema,
  revokeCancellation: noInput,
  settleRefund: () =>
    aboutRequest().shape({
      action: oneOf(['card', 'paid', 'waive'] as const),
      /** The amount that the admin was looking at. */
      amount: number<Centavos>().typeError(REQUIRED).required(REQUIRED),
      note: reasonNote(),
    }),
};

export interface RequestResults {
  /** The same answer whether or not the data is a member's. */
  requestEnding: { code: string };
  /** Null for a link that is not, or is no longer, good. */
  readRequestLink: LinkedRequest | null;
  answerRequestLink: LinkedRequest | null;
  makeRequest: Standing;
  answerOwnRequest: Standing;
  giveLeavingReason: null;
  giveLeavingReasonByLink: null;
  fileRequest: Standing;
  applyRequest: Standing;
  closeRequest: null;
  revokeEnding: null;
  revokeCancellation: null;
  settleRefund: Pick<MemberRequest, 'status' | 'refund'>;
}
