import { expect, test } from 'vitest';
import type { MemberRequest, Refund } from './records';
import { isToldByRefundTask } from './refund-told';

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
