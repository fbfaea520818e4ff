import { expect, test } from 'vitest';
import { pesos } from '../../shared/money';
import { heldNews, overchargeNews } from './held-news';
import type { HeldPayment } from './records';

const wordsOf = (changes: Partial<HeldPayment>) =>
  heldNews({
    amount: pesos(49_000),
    paidOn: '2027-01-31',
    reason: 'order-paid',
    status: 'open',
    isCredited: false,
    provider: null,
    ...changes,
  } as HeldPayment)?.paragraphs.join(' ');

test.each([
  [{}, 'Su pago de $\u00a049.000 del 31/01/2027 quedó retenido porque esa orden ya estaba paga'],
  [{}, 'lo va a acreditar o devolver'],
  [{ reason: 'no-declaration' }, 'Si todavía no la entregó, hágalo desde su cuenta.'],
  [{ reason: 'wrong-currency' }, 'Su pago en otra moneda del 31/01/2027'],
  [{ reason: 'wrong-currency' }, 'Administración lo va a devolver'],
  [{ status: 'refunded' }, 'Devolvimos por el banco'],
  [{ status: 'refunded', provider: { paymentId: '1', payerEmail: null } }, 'vuelve al medio'],
  [{ status: 'refunded', reason: 'overcharged', isCredited: true }, 'que pagó de más'],
  [
    { status: 'dismissed', reason: 'overcharged', isCredited: true },
    'sin registrar esa devolución',
  ],
  [{ status: 'dismissed' }, 'ya no figura retenido'],
] as const)('held money that is %j is told with "%s"', (changes, words) => {
  expect(wordsOf(changes)).toContain(words);
});

test('a CUIL clash reads like money that we could not place', () => {
  expect(wordsOf({ reason: 'cuil-clash' })).toBe(wordsOf({ reason: 'no-order' }));
});

test.each([
  { status: 'credited' },
  { reason: 'dispute', isCredited: true },
  { reason: 'chargeback' },
] as const)('nothing is said of %j, which is not money waiting', (changes) => {
  expect(wordsOf(changes)).toBeUndefined();
});

test.each([
  ['overcharged', 'open', 'Vamos a devolverle $\u00a04.000'],
  ['overcharged', 'refunded', undefined],
  ['overcharged', 'dismissed', undefined],
  ['undercharged', 'open', undefined],
] as const)('a difference that is %s and %s promises: %s', (reason, status, title) => {
  const held = { reason, status, amount: pesos(4000), paidOn: '2027-01-31' } as HeldPayment;
  expect(overchargeNews(held)?.title).toBe(title);
});
