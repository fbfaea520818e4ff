import type { Stage } from '@cobijo/dev/stage/stage';
import { collections } from '@cobijo/domain/registry/collections';
import type { Collection } from '@cobijo/domain/shared/storage/collection';

/** Every record of a collection that has the given field values. */
export async function recordsIn<Doc>(stage: Stage, collection: Collection<Doc>, fields = {}) {
  const all = stage.services.db.collection(collection.path);
  const query = Object.entries(fields).reduce(
    (found, [field, value]) => found.where(field, '==', value),
    all.limit(5000),
  );
  return (await query.get()).docs.map((doc) => doc.data() as Doc);
}

/** The outbox for one member, as sorted `template address` lines. */
export async function queuedMail(stage: Stage, memberId: string) {
  const mail = await recordsIn(stage, collections.mail, { 'content.memberId': memberId });
  return mail.map(({ content, to }) => `${content.template} ${to}`).sort();
}

export async function auditedActions(stage: Stage, memberId: string) {
  return (await recordsIn(stage, collections.audit, { memberId }))
    .map(({ action }) => action)
    .sort();
}

export async function filesUnder(stage: Stage, prefix: string) {
  return (await stage.services.bucket.getFiles({ prefix }))[0].map(({ name }) => name);
}
