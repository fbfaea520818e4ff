import { PAGE_SIZE } from '@cobijo/functions/platform/jobs/run-job';
import { Firestore, Query, Transaction, WriteBatch } from 'firebase-admin/firestore';

function wrap(prototype: object, method: string, around: (call: () => unknown, target) => unknown) {
  const original = prototype[method];
  prototype[method] = function (...args: unknown[]) {
    return around(() => original.apply(this, args), this);
  };
}

/** As Firestore bills: a missing document is a read, and so is a query that finds nothing. */
const readsIn = (answer) => (Array.isArray(answer) ? answer.length : Math.max(1, answer.size ?? 1));

/**
 * Counts what this process's Firestore client reads and writes from now on, retries included. A
 * document's own `get` and `set` go through these same methods.
 */
export function countDocuments(beforePage: () => Promise<void>) {
  const count = { reads: 0, writes: 0 };
  async function countReads(call: () => unknown) {
    const answer = await call();
    count.reads += readsIn(answer);
    return answer;
  }
  wrap(Firestore.prototype, 'getAll', countReads);
  wrap(Transaction.prototype, 'get', countReads);
  wrap(Transaction.prototype, 'getAll', countReads);
  wrap(Query.prototype, 'get', async (call, query) => {
    if (query._queryOptions.limit === PAGE_SIZE) await beforePage();
    return countReads(call);
  });
  for (const method of ['create', 'set', 'update', 'delete'])
    wrap(WriteBatch.prototype, method, (call) => (count.writes++, call()));
  return count;
}
