import { fullName } from '@cobijo/domain/people/members/records';
import type { Producer } from '@cobijo/domain/producers/records';
import { collections } from '@cobijo/domain/registry/collections';
import { searchKeys } from '@cobijo/domain/shared/identifiers/search-keys';
import { Refusal } from '@cobijo/domain/shared/refusal';
import type { Change } from '../../platform/change';
import { stored } from '../../platform/store';

export async function loadProducer(change: Change, producerId: string): Promise<Producer> {
  const producer = await change.get(collections.producers.doc(producerId));
  if (!producer) throw new Refusal('not-found', 'No encontramos a ese productor.');
  return producer;
}

export function saveProducer(change: Change, draft: Omit<Producer, 'searchKeys'>): void {
  const keys = searchKeys(fullName(draft), [draft.dni, draft.licence, draft.email]);
  change.set(collections.producers, { ...draft, searchKeys: keys });
}

/** Without access the login keeps a mark that grants nothing, or it would pass for a customer's. */
export function setAccess(change: Change, uid: string, hasAccess: boolean): void {
  const role = hasAccess ? 'producer' : 'inactive-producer';
  change.set(collections.roles, { ...stored(uid), role });
}

/** How an audit entry names a producer. */
export const aboutProducer = (producer: Producer) => ({
  producerId: producer.id,
  agent: fullName(producer),
});
