// Builders of invented automatic debits, for the member of `histories.ts`.
import type { Instalment } from '../billing/cards/instalments';
import type { Subscription } from '../billing/cards/records';
import { pesos } from '../shared/money';
import { ANCHOR } from './histories';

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
  (id: number): Instalment => ({
    id: String(id),
    subscriptionId: 'debit-1',
    status,
    payment: paymentStatus ? { id: `${id}00`, status: paymentStatus, detail } : null,
  });

export const scheduled = instalment('scheduled');
export const paid = instalment('processed', 'approved');
export const atGateway = instalment('waiting for gateway', 'in_process');
export const retrying = instalment('recycling', 'rejected', 'insufficient_amount');
export const declined = instalment('processed', 'rejected', 'insufficient_amount');
