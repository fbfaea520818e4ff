// Builders of invented accounts and bank credits, for the member of `histories.ts`.
import type { Account } from '../billing/bank-statements/account';
import type { PastPayment } from '../billing/bank-statements/past-payments';
import type { Credit } from '../billing/bank-statements/types';
import { quote } from '../billing/orders/quote';
import type { Order } from '../billing/orders/records';
import type { Transfer } from '../billing/transfers/records';
import { LAUNCH_PRICES } from '../catalogue/prices';
import { fullName, type Member } from '../people/members/records';
import { pesos } from '../shared/money';
import { FIRST, historyOf, membershipOf, MONTHLY } from './histories';

/** The member's renewal falls due two days later. */
const CREDIT_DAY = '2027-02-26';

export const credit = (changes: Partial<Credit> = {}): Credit => ({
  day: CREDIT_DAY,
  amount: pesos(49_000),
  reference: '',
  text: '',
  payer: '',
  occurrence: 1,
  isReferenceShared: false,
  ...changes,
});

export const pastPayment = (changes: Partial<PastPayment> = {}): PastPayment => ({
  id: 'earlier',
  memberId: null,
  amount: pesos(49_000),
  paidOn: CREDIT_DAY,
  arrival: 'bank',
  awaitsRow: true,
  row: null,
  isUndone: false,
  ...changes,
});

/** Covered, with a renewal due and nothing open. */
const account = (person: Pick<Member, 'id' | 'firstName' | 'lastName' | 'cuil'>): Account => ({
  member: {
    ...person,
    birthDate: '1985-03-01',
    terms: historyOf([FIRST]).terms,
    membership: membershipOf([FIRST]),
    paymentsInReview: [] as string[],
  } as Member,
  openOrder: null,
  pending: [],
  payments: [],
  referenced: [],
});

export const orderOf = ({ member }: Account) =>
  ({
    ...quote(member.membership, MONTHLY, LAUNCH_PRICES, CREDIT_DAY),
    id: `order-of-${member.id}`,
    status: 'open',
    createdAt: `${CREDIT_DAY}T15:00:00.000Z`,
  }) as Order;

export const transferOf = ({ member }: Account, changes: Partial<Transfer> = {}) =>
  ({
    id: `order-of-${member.id}-1`,
    memberId: member.id,
    holder: { name: fullName(member) },
    status: 'pendiente',
    revision: 1,
    approvals: changes.status === 'aprobada' ? 1 : 0,
    bankReference: '770022',
    amount: pesos(49_000),
    paidOn: CREDIT_DAY,
    claimedPaidOn: changes.paidOn ?? CREDIT_DAY,
    reportedOn: CREDIT_DAY,
    ...changes,
  }) as Transfer;

export function withReport(before: Account, changes: Partial<Transfer> = {}): Account {
  const [order, transfer] = [orderOf(before), transferOf(before, changes)];
  return {
    ...before,
    member: { ...before.member, paymentsInReview: [`transfer-${transfer.id}`] },
    openOrder: order,
    pending: [{ transfer, order }],
    referenced: [transfer],
  };
}

export const ANA = account({ id: 'ana', firstName: 'Ana', lastName: 'Paz', cuil: '27992345697' });
export const BETO = account({
  id: 'beto',
  firstName: 'Beto',
  lastName: 'Ruiz',
  cuil: '20123456786',
});
