import type { CardAttempt, Order } from './records';

type Attempts = Pick<Order, 'cardAttempt' | 'otherCardAttempts'>;

const MAX_OTHERS = 10;

const WEIGHT: Record<CardAttempt['outcome'], number> = {
  credited: 3,
  held: 2,
  'in-review': 1,
  returned: 0,
  declined: 0,
};

const attemptsOf = ({ cardAttempt, otherCardAttempts = [] }: Attempts) => [
  ...(cardAttempt ? [cardAttempt] : []),
  ...otherCardAttempts,
];

export const attemptWith = (order: Attempts, paymentId: string | undefined) =>
  attemptsOf(order).find((attempt) => attempt.paymentId === paymentId);

/** Notices come in any order, so news of an abandoned try must not hide the one that counted. */
const byImportance = (a: CardAttempt, b: CardAttempt) =>
  WEIGHT[b.outcome] - WEIGHT[a.outcome] || Number(b.paymentId) - Number(a.paymentId);

/** An order's tries once there is news of one. */
export function withAttempt(order: Attempts, news: CardAttempt): Attempts {
  const before = attemptWith(order, news.paymentId);
  const wasInReview =
    news.outcome === 'declined' && (before?.outcome === 'in-review' || before?.wasInReview);
  const [cardAttempt = null, ...others] = [
    wasInReview ? { ...news, wasInReview } : news,
    ...attemptsOf(order).filter((attempt) => attempt !== before),
  ].sort(byImportance);
  return { cardAttempt, otherCardAttempts: others.slice(0, MAX_OTHERS) };
}
