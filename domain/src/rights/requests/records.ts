import type { RefundTries } from '../../billing/ledger/card-refunds';
import type { LeavingReason } from '../../membership/leaving-reasons';
import type { Day, Instant } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import { collection } from '../../shared/storage/collection';
import type { DueMark } from '../../shared/storage/due-mark';
import type { Stored } from '../../shared/storage/stored';

export const ENDING_KINDS = ['withdrawal', 'cancellation'] as const;
export type EndingKind = (typeof ENDING_KINDS)[number];

/** What a member can ask for. A `refund` follows from an ending, without asking. */
export const ASKABLE_KINDS = [...ENDING_KINDS, 'correction', 'deletion'] as const;
export type AskableKind = (typeof ASKABLE_KINDS)[number];
export type RequestKind = AskableKind | 'refund';

export const isEndingKind = (kind: RequestKind): kind is EndingKind =>
  kind === 'withdrawal' || kind === 'cancellation';

export type RequestStatus =
  /** Made without signing in, and its data is no member's. */
  | 'unmatched'
  /** Made without signing in. It does nothing until it is confirmed. */
  | 'unconfirmed'
  /** It waits for an admin. */
  | 'open'
  | 'done'
  | 'refused'
  /** Taken back, never confirmed, or no longer needed. */
  | 'discarded';

/** What a withdrawal or a cancellation does, or why it cannot take effect by itself. */
export type Effect =
  | { kind: 'ends'; endsOn: Day; refund: Centavos }
  | { kind: 'already-ended'; endsOn: Day }
  | { kind: 'no-cover' }
  | { kind: 'in-review' }
  /** A withdrawal after a claim. It would return every premium of a policy that has been used. */
  | { kind: 'claimed' }
  /** `lastDay` is null for a policy that was not bought here. `leavesOn` is an ending already set. */
  | { kind: 'late'; lastDay: Day | null; leavesOn?: Day };

export interface Refund {
  termId: number;
  /** What is still to be returned, or what last was once it is closed. */
  amount: Centavos;
  /** What an admin has paid or waived that the ledger does not show. */
  settled: Centavos;
  /** A withdrawal returns whole payments. Empty for unused time, which is pro rata. */
  paymentIds: string[];
  /** Those of them that Mercado Pago can return, by its own ids. */
  cardPaymentIds: string[];
  /** `asking` until Mercado Pago gives a final answer. Nobody may pay it by hand meanwhile. */
  provider: 'idle' | 'asking' | 'refused';
  /** Some of it has gone back through Mercado Pago, which `settled` does not count. */
  isPartlyPaid?: true;
  /** The part of `amount` whose transfer came back after its payments had left the ledger. */
  bounced?: Centavos;
  /** The reversed payment that last took some or all of it away, and what was owed until then. */
  lostWith?: { paymentId: string; amountBefore: Centavos };
}

/** `requests/{id}`. Its member can read it, so an admin's private notes go in the audit log. */
export interface MemberRequest extends Stored, RefundTries {
  /** For following it up. It opens nothing. */
  code: string;
  kind: RequestKind;
  channel: 'site' | 'account' | 'office';
  memberId: string | null;
  /** What was typed into the public form. */
  typed: { email: string; cuil: string } | null;
  /** What a correction should change, in the member's words. */
  detail: string;
  status: RequestStatus;
  requestedOn: Day;
  requestedAt: Instant;
  dueOn: Day;
  closedAt: Instant | null;
  effect: Effect | null;
  /** The day on which the cancellation that it brought about was taken back. */
  revokedOn?: Day;
  /** Why they cancelled, if they chose to say so afterwards. */
  leavingReason?: LeavingReason | null;
  /** An admin's words to the member. */
  answer: string | null;
  refund: Refund | null;
  /** Set while its refund waits among the payouts. */
  payoutId?: string;
  linkHashes: string[];
  /** When the job next has to expire it, ask for its card refund or go on erasing. */
  workDue: DueMark | null;
  attempts: number;
}

/** A term has one refund, whatever ends it and however often its amount changes. */
export const refundIdOf = (memberId: string, termId: number) => `refund-${memberId}-${termId}`;

export const awaitsConfirmation = ({ status }: Pick<MemberRequest, 'status'>) =>
  status === 'unconfirmed' || status === 'unmatched';

export const isPending = (request: Pick<MemberRequest, 'status'>) =>
  request.status === 'open' || awaitsConfirmation(request);

export const isConfirmedCancellation = ({
  kind,
  status,
  effect,
}: Pick<MemberRequest, 'kind' | 'status' | 'effect'>) =>
  kind === 'cancellation' && status === 'done' && effect?.kind === 'ends';

export const isBeingErased = ({ kind, status, workDue }: MemberRequest) =>
  kind === 'deletion' && status === 'open' && workDue !== null;

export const requestCollections = {
  requests: collection<MemberRequest>('requests'),
};
