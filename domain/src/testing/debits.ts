// Builders of invented automatic debits, for the member of `histories.ts`.
import { debitOf } from '../billing/cards/debit-of';
import type { Instalment } from '../billing/cards/instalments';
import type { Subscription } from '../billing/cards/records';
import type { History } from '../membership/replay';
import type { LedgerMovement } from '../membership/types';
import type { LastInstalment } from '../people/members/debit';
import type { Member } from '../people/members/records';
import type { Day } from '../shared/calendar/days';
import { pesos } from '../shared/money';
import { ANCHOR, membershipOf } from './histories';

/** By default it is accepted, pays the first term, and next charges on that term's charge date. */
export const subscription = (changes: Partial<Subscription> = {}): Subscription => ({
  id: 'debit-1',
  schemaVersion: 1,
  memberId: 'ana',
  status: 'authorized',
  url: 'https://example.com/debit-1',
  payerEmail: 'ana@example.com',
  planId: 'esencial',
  amount: pesos(49_000),
  formerAmount: null,
  termId: 1,
  createdOn: ANCHOR,
  startsOn: null,
  nextDebitOn: '2027-02-28',
  isRetrying: false,
  stopReason: null,
  syncDue: null,
  ...changes,
});

const instalment =
  (status: string, paymentStatus?: string, detail = '') =>
  (id: number, debitOn: Day | null = null, retryOn: Day | null = null): Instalment => ({
    id: String(id),
    subscriptionId: 'debit-1',
    status,
    debitOn,
    retryOn,
    payment: paymentStatus ? { id: `${id}00`, status: paymentStatus, detail } : null,
  });

export const scheduled = instalment('scheduled');
export const paid = instalment('processed', 'approved');
export const atGateway = instalment('waiting for gateway', 'in_process');
export const retrying = instalment('recycling', 'rejected', 'insufficient_amount');
export const retryingAsScheduled = instalment('scheduled', 'rejected', 'insufficient_amount');
export const declined = instalment('processed', 'rejected', 'insufficient_amount');

/** A member with that debit, as the screens and the e-mails read them. */
export const debited = (
  ledger: LedgerMovement[],
  changes: Partial<Subscription> = {},
  history: Partial<History> = {},
) =>
  ({ membership: membershipOf(ledger, history), debit: debitOf(subscription(changes)) }) as Member;

export const lastInstalment = (
  debitOn: Day,
  outcome: LastInstalment['outcome'],
  retryOn: Day | null = null,
) => ({
  lastInstalment: { debitOn, outcome, retryOn },
});

/** The debit of 28 February was declined, and is tried again on 2 March. */
export const RETRYING = {
  isRetrying: true,
  nextDebitOn: '2027-03-28',
  ...lastInstalment('2027-02-28', 'retrying', '2027-03-02'),
};

/** It was declined for good. */
export const GIVEN_UP = {
  nextDebitOn: '2027-03-28',
  missedDebitOn: '2027-02-28',
  ...lastInstalment('2027-02-28', 'declined'),
};

/** The next one, of 28 March, went through. */
export const ONE_BEHIND = {
  nextDebitOn: '2027-04-28',
  missedDebitOn: '2027-02-28',
  ...lastInstalment('2027-03-28', 'paid'),
};
