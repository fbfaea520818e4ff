import type { HeldPayment } from '@cobijo/domain/billing/held-payments/records';
import { pesos } from '@cobijo/domain/shared/money';
import { expect, test } from 'vitest';
import { decisionsFor } from './decisions';

test.each([
  ['overcharged', true],
  ['undercharged', false],
  ['order-paid', false],
] as const)('closing a case that is %s warns of a promise: %s', (reason, warns) => {
  const decisions = decisionsFor({ reason, amount: pesos(4000) } as HeldPayment);
  const closing = decisions.find(({ action }) => action === 'dismiss');
  expect(closing?.effect.includes('le prometimos devolverle $\u00a04.000')).toBe(warns);
});
