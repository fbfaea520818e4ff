import { collections } from '@cobijo/domain/registry/collections';
import { asRequeued } from '@cobijo/domain/registry/mail/undelivered';
import { queries } from '@cobijo/domain/registry/queries';
import { transact, type Change } from '../../platform/change';
import { isBeingSent } from '../../platform/mail/outbox';
import type { Operation } from '../../platform/operation';
import { toQuery } from '../../platform/store';

/** What one call can write well inside its time limit. */
const MOST_AT_ONCE = 10_000;
const PER_TRANSACTION = 250;

async function requeue(change: Change, ids: string[]): Promise<number> {
  const paths = ids.map((id) => collections.mail.doc(id));
  await change.prefetch(paths);
  let count = 0;
  for (const path of paths) {
    const mail = await change.get(path);
    if (!mail || !['retrying', 'failed'].includes(mail.status) || isBeingSent(mail, change.at))
      continue;
    change.set(collections.mail, asRequeued(mail, change.at));
    count++;
  }
  if (count > 0) change.audit('all-mail-resent', null, { messages: count });
  return count;
}

/** Puts every failing message back in the outbox, for the job's next run. */
export const resendAllMail: Operation<'resendAllMail'> = {
  access: 'mail.manage',
  async run(context) {
    const failing = toQuery(context.db, queries.failingMail()).select();
    const { docs } = await failing.limit(MOST_AT_ONCE + 1).get();
    const ids = docs.slice(0, MOST_AT_ONCE).map(({ id }) => id);
    let queued = 0;
    for (let start = 0; start < ids.length; start += PER_TRANSACTION) {
      const page = ids.slice(start, start + PER_TRANSACTION);
      queued += await transact(context, (change) => requeue(change, page));
    }
    return { queued, hasMore: docs.length > MOST_AT_ONCE };
  },
};
