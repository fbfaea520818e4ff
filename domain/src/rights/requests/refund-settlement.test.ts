import { expect, test } from 'vitest';
import { pesos } from '../../shared/money';
import type { Refund, RequestStatus } from './records';
import { refundSettlementFor, type RefundDecision } from './refund-settlement';

const amount = pesos(49_000);
const UNUSED_TIME: Refund = {
  termId: 1,
  amount,
  settled: pesos(1_000),
  paymentIds: [],
  cardPaymentIds: [],
  provider: 'idle',
};
const BY_CARD: Refund = { ...UNUSED_TIME, paymentIds: ['mp-7'], cardPaymentIds: ['7'] };
const REFUNDS = {
  'unused time': UNUSED_TIME,
  'a card payment': BY_CARD,
  'a card payment being returned': { ...BY_CARD, provider: 'asking' },
  'a card payment not returned': { ...BY_CARD, provider: 'refused' },
  'an amount that has changed': { ...BY_CARD, amount: pesos(98_000) },
} satisfies Record<string, Refund>;

const refused = (words: string) => ({ kind: 'refuse', message: expect.stringContaining(words) });
const byHand = (status: RequestStatus, paymentIdsToReverse: string[]) => ({
  kind: 'settle-by-hand',
  status,
  refund: { amount, settled: pesos(50_000) },
  paymentIdsToReverse,
});

test.each<[RefundDecision['action'], RequestStatus, keyof typeof REFUNDS, object]>([
  ['paid', 'open', 'unused time', byHand('done', [])],
  ['paid', 'open', 'a card payment', byHand('done', ['mp-7'])],
  ['paid', 'open', 'a card payment not returned', byHand('done', ['mp-7'])],
  ['waive', 'open', 'a card payment', byHand('refused', [])],
  ['card', 'open', 'a card payment', { kind: 'ask-provider' }],
  ['card', 'open', 'a card payment being returned', { kind: 'ask-provider' }],
  ['card', 'open', 'unused time', refused('no se puede pedir a Mercado Pago')],
  ['paid', 'open', 'a card payment being returned', refused('no pagarla dos veces')],
  ['waive', 'open', 'a card payment being returned', refused('no pagarla dos veces')],
  ['paid', 'open', 'an amount that has changed', refused('98.000')],
  ['card', 'open', 'an amount that has changed', refused('98.000')],
  ['paid', 'done', 'unused time', { kind: 'repeat' }],
  ['card', 'done', 'a card payment', { kind: 'repeat' }],
  ['waive', 'refused', 'unused time', { kind: 'repeat' }],
  ['waive', 'done', 'unused time', { kind: 'already-closed' }],
  ['paid', 'discarded', 'unused time', { kind: 'already-closed' }],
])('"%s" on a task that is %s, for %s', (action, status, refund, expected) => {
  const task = { status, refund: REFUNDS[refund] };
  expect(refundSettlementFor(task, { action, amount })).toMatchObject(expected);
});
