import { randomUUID } from 'node:crypto';
import type { Stage } from '@cobijo/dev/stage/stage';
import { insuredRowOf } from '@cobijo/domain/producers/insured-row';
import type { Member } from '@cobijo/domain/people/members/records';
import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import { collections } from '@cobijo/domain/registry/collections';
import { chunksOf } from '@cobijo/domain/billing/bank-statements/chunks';

const CLIENTS_PER_BATCH = 100;

/** Fills a portfolio with copies of a real client, each with a commission line for `payments`. */
export async function copyClient(
  { services: { db } }: Stage,
  original: Member,
  count: number,
  payments: Pick<LedgerEntry, 'id'>[] = [],
) {
  const producerId = original.producerId ?? '';
  const lineOf = async ({ id }: { id: string }) =>
    (await db.doc(collections.commissions(producerId).doc(id)).get()).data()!;
  const lines = await Promise.all(payments.map(lineOf));
  const ids = Array.from({ length: count }, () => randomUUID());
  for (const some of chunksOf(ids, CLIENTS_PER_BATCH)) {
    const batch = db.batch();
    for (const id of some) {
      const member = { ...original, id };
      batch.set(db.doc(collections.members.doc(id)), member);
      batch.set(db.doc(collections.insured(producerId).doc(id)), insuredRowOf(member));
      for (const each of lines) {
        const line = { ...each, id: `${id}-${each.id}` };
        batch.set(db.doc(collections.commissions(producerId).doc(line.id)), line);
      }
    }
    await batch.commit();
  }
}
