import type { Member } from '../../people/members/records';
import type { Order } from '../orders/records';
import type { Transfer } from '../transfers/records';
import type { PastPayment } from './past-payments';

/** All that matters of a member when a credit might be theirs. */
export interface Account {
  member: Member;
  openOrder: Order | null;
  pending: { transfer: Transfer; order: Order }[];
  /** At least those since a few days before the credit, and those of `referenced`. */
  payments: PastPayment[];
  /** Their transfers that carry the reference of one of the credits being judged. */
  referenced: Transfer[];
}
