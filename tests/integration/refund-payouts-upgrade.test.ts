import { SAMPLE_CBU } from '@cobijo/dev/stage/claims';
import { justSignedIn } from '@cobijo/dev/stage/payouts';
import { sampleCuil } from '@cobijo/dev/stage/sample-people';
import { addStaff } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import { verifyBooks } from '@cobijo/functions/verify/verify-books';
import { expect, test } from 'vitest';
import { findingsIn, markPaid } from '../support/payouts';
import { recordsIn } from '../support/records';
import { releasedStage } from '../support/released-stage';
import { removeProject } from '../support/stages';

test('the open refunds of release 1.0.0 get their payouts once, and can then be paid', async () => {
  const stage = await releasedStage('1.0.0');
  const tasks = await recordsIn(stage, collections.requests, { kind: 'refund', status: 'open' });
  expect(tasks).not.toEqual([]);

  for (let run = 0; run < 2; run++) await verifyBooks(stage.context('system'), { repair: true });
  const payouts = await recordsIn(stage, collections.payouts, { refundOf: 'ending' });
  expect(payouts).toMatchObject(
    tasks.map(({ code, dueOn, refund }) => ({
      sourceNumber: code,
      dueOn,
      amount: refund!.amount,
      status: 'due',
    })),
  );
  expect(
    await recordsIn(stage, collections.mail, { 'content.template': 'refund-account-wanted' }),
  ).toHaveLength(tasks.length);

  const { id: payoutId, source } = payouts[0]!;
  const account = { holderName: 'Ana Paz', taxId: sampleCuil(), cbu: SAMPLE_CBU, note: 'Llamó' };
  await stage.call(justSignedIn(await addStaff(stage, ['support'])), 'recordRefundAccount', {
    payoutId,
    ...account,
  });
  await markPaid(stage, payoutId);
  expect((await stage.get(collections.requests.doc(source.id))).status).toBe('done');
  expect(await findingsIn(stage)).toEqual([]);
  await removeProject(stage);
});
