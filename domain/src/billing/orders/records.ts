import type { Day, Instant } from '../../shared/calendar/days';
import { collection } from '../../shared/storage/collection';
import type { DueMark } from '../../shared/storage/due-mark';
import type { Stored } from '../../shared/storage/stored';
import type { Quote } from './quote';

/** A try at paying an order through Mercado Pago. */
export interface CardAttempt {
  paymentId: string;
  outcome: 'in-review' | 'declined' | 'credited' | 'held' | 'returned';
  /** The provider's `status_detail`. `explainDecline` words it. */
  detail: string;
  /** It was declined after being in review, when its payer may no longer have been looking. */
  wasInReview?: boolean;
}

/** `orders/{id}`: the server's quote. An open order past its `lastDay` has expired. */
export interface Order extends Stored, Quote {
  memberId: string;
  status: 'open' | 'paid' | 'replaced';
  createdAt: Instant;
  /** How many transfers were reported for it. The nth has the id `<order id>-<n>`. */
  transferCount: number;
  /** The provider's page for it, which expires with `lastDay`. */
  checkout: { url: string; lastDay: Day } | null;
  /** The try that matters most. */
  cardAttempt: CardAttempt | null;
  /** Up to ten other tries, since one checkout can be paid twice. */
  otherCardAttempts?: CardAttempt[];
  /** Set while the provider may know of a payment for it. */
  syncDue: DueMark | null;
  /** Asked for through the legacy endpoint with a bare e-mail. */
  isAnonymous?: boolean;
}

export const orderCollections = {
  orders: collection<Order>('orders'),
};
