import { givesOwnAccount } from '@cobijo/domain/billing/payouts/refund-account';
import { fullName } from '@cobijo/domain/people/members/records';
import { addDays } from '@cobijo/domain/shared/calendar/days';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { refundIdOf } from '@cobijo/domain/rights/requests/records';
import type { Caller } from '@cobijo/functions/platform/context';
import { list } from '@cobijo/functions/platform/store';
import { SAMPLE_CBU } from '../stage/claims';
import { justSignedIn } from '../stage/payouts';
import { Stage } from '../stage/stage';
import { findMember } from './find-member';

/** So that a refund is ready for a payment file. */
async function giveOneAccount(stage: Stage): Promise<void> {
  for (const { id, source, memberId } of await list(stage.services, queries.duePayouts(), 50)) {
    if (source.kind !== 'refund' || !memberId) continue;
    const holder = await stage.get(collections.members.doc(memberId));
    if (!givesOwnAccount(holder)) continue;
    const account = { holderName: fullName(holder), taxId: holder.cuil, cbu: SAMPLE_CBU };
    await stage.call(justSignedIn({ uid: memberId }), 'setRefundAccount', {
      payoutId: id,
      ...account,
    });
    return;
  }
}

/** Sample requests, beside the refunds that the cast's endings leave open. */
export async function playRequests({ services, today }: Stage, admin: Caller): Promise<void> {
  const daysAgo = (days: number) => new Stage(services, addDays(today, -days));
  const member = (mailbox: string) => findMember(services, mailbox);

  const requestId = refundIdOf((await member('daniela.bustos')).uid, 1);
  const { refund } = await daysAgo(0).get(collections.requests.doc(requestId));
  await daysAgo(0).call(admin, 'settleRefund', {
    requestId,
    action: 'paid',
    amount: refund?.amount,
    note: 'Transferencia de ejemplo 000123',
  });
  await giveOneAccount(daysAgo(0));
  await daysAgo(2).call(await member('martin.acosta'), 'makeRequest', {
    kind: 'correction',
    detail: 'Falta mi segundo nombre: soy Martín Andrés.',
  });
  await daysAgo(1).call(await member('teresa.medina'), 'makeRequest', { kind: 'deletion' });
  const { email, cuil } = await member('alex.herrera');
  await daysAgo(0).call('visitor', 'requestEnding', { kind: 'withdrawal', email, cuil });
  const stranger = { kind: 'cancellation', email: 'sin.cuenta@example.com' };
  await daysAgo(0).call('visitor', 'requestEnding', stranger);
}
