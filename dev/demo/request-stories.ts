import { addDays } from '@cobijo/domain/shared/calendar/days';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { refundIdOf } from '@cobijo/domain/rights/requests/records';
import type { Caller } from '@cobijo/functions/platform/context';
import { list } from '@cobijo/functions/platform/store';
import { Stage } from '../stage/stage';

/** Sample requests, beside the refunds that the cast's endings leave open. */
export async function playRequests({ services, today }: Stage, admin: Caller): Promise<void> {
  const daysAgo = (days: number) => new Stage(services, addDays(today, -days));
  async function member(mailbox: string) {
    const email = `${mailbox}@example.com`;
    const [found] = await list(services, queries.membersWithKey(email), 1);
    if (!found) throw new Error(`The cast has no ${email}`);
    return { uid: found.id, email, cuil: found.cuil };
  }

  const requestId = refundIdOf((await member('daniela.bustos')).uid, 1);
  const { refund } = await daysAgo(0).get(collections.requests.doc(requestId));
  await daysAgo(0).call(admin, 'settleRefund', {
    requestId,
    action: 'paid',
    amount: refund?.amount,
    note: 'Transferencia de ejemplo 000123',
  });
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
