import type { Stage } from '@cobijo/dev/stage/stage';
import { collections } from '@cobijo/domain/registry/collections';
import type { Collection } from '@cobijo/domain/shared/storage/collection';
import type { CollectionReference } from 'firebase-admin/firestore';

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

/** The path of every document that holds any of some words. */
export async function documentsWith(
  stage: Stage,
  words: RegExp,
  under?: CollectionReference[],
): Promise<string[]> {
  const found = await Promise.all(
    (under ?? (await stage.services.db.listCollections())).map(async (collection) => {
      const { docs } = await collection.get();
      const own = docs.filter((doc) => words.test(doc.ref.path + JSON.stringify(doc.data())));
      const parents = ['users', 'producers'].includes(collection.id)
        ? await collection.listDocuments()
        : [];
      const below = await Promise.all(
        parents.map(async (parent) => documentsWith(stage, words, await parent.listCollections())),
      );
      return [...own.map(({ ref }) => ref.path), ...below.flat()];
    }),
  );
  return found.flat();
}
