import { expect, test } from 'vitest';
import type { MemberRequest, Refund } from './records';
import { describeLostRefund, isToldByRefundTask } from './refund-told';

const task = (status: MemberRequest['status'], ...paymentIds: string[]) => ({
  status,
  refund: { paymentIds } as Refund,
});

test.each([
  ['no task', null, null, false],
  ['a task that it closes', task('open'), task('done'), true],
  [
    'a task that waits for it and for another',
    task('open', 'mp-1', 'mp-2'),
    task('open', 'mp-2'),
    true,
  ],
  ['a task about other money', task('open', 'mp-2'), task('open', 'mp-2'), false],
  ['a task that was closed before', task('done', 'mp-1'), task('done', 'mp-1'), false],
])('the refund of mp-1, with %s', (_, before, after, isTold) => {
  expect(isToldByRefundTask('mp-1', { before, after })).toBe(isTold);
});

test.each([
  [
    'mp-7',
    'discarded',
    [expect.stringMatching(/420.524,59 que teníamos pendiente queda sin efecto/)],
  ],
  [
    'mp-7',
    'open',
    [expect.stringMatching(/420.524,59 que teníamos pendiente pasa a ser de \$.49.000/)],
  ],
  ['mp-8', 'discarded', []],
])(
  'what the reversal of %s says of a refund, now %s, that was lost with mp-7',
  (id, status, said) => {
    const refund = { amount: 4_900_000, lostWith: { paymentId: 'mp-7', amountBefore: 42_052_459 } };
    expect(describeLostRefund(id, { status, refund } as MemberRequest)).toEqual(said);
  },
);
