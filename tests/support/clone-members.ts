import { randomUUID } from 'node:crypto';
import { sampleCuil, sampleDni } from '@cobijo/dev/stage/sample-people';
import type { Stage } from '@cobijo/dev/stage/stage';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { reservationPath } from '@cobijo/functions/core/stores/reservations';
import type { PrivateSandbox } from './sandbox';

const WRITES_PER_BATCH = 400;
const PROVIDER_LISTS = ['payments', 'preapprovals', 'instalments'] as const;
let lastNumber = 10 ** 12;
let lastDni = 0;

/** A member made by the real operations: their records, ours and the provider's, as one text. */
export async function mouldOf(
  { stage, records }: PrivateSandbox,
  memberId: string,
  alsoFrom: { path: string }[] = [],
) {
  const { db } = stage.services;
  const member = await stage.get(collections.members.doc(memberId));
  const owned = await Promise.all(
    [
      collections.ledger,
      collections.orders,
      collections.subscriptions,
      collections.cardPayments,
      collections.requests,
      collections.claims,
      ...alsoFrom,
    ].map(({ path }) => db.collection(path).where('memberId', '==', memberId).get()),
  );
  const ownIds = owned.flatMap(({ docs }) => docs.map(({ id }) => id));
  const isOwn = ({ external_reference: reference }) =>
    reference?.endsWith(memberId) || ownIds.includes(reference);
  const provider = PROVIDER_LISTS.map((list) => [...records[list]].filter(isOwn));
  const providerIds = provider.flat().map(({ id }) => String(id));

  const [notices, certificates, profile] = await Promise.all([
    db.collection(collections.notices.path).get(),
    db.collection(collections.certificates(memberId).path).get(),
    db.getAll(...profilePaths(member).map((path) => db.doc(path))),
  ]);
  const ownNotices = notices.docs.filter((doc) => providerIds.includes(doc.get('resourceId')));
  const docs = [
    // Someone who has never paid holds no CUIL.
    ...profile.filter(({ exists }) => exists),
    ...certificates.docs,
    ...ownNotices,
    ...owned.flatMap(({ docs }) => docs),
  ];
  const ids = [...providerIds, ...ownIds, ...ownNotices.map(({ id }) => id)];
  return {
    member,
    // An id that is made of another, as a ledger entry's is, follows that one.
    ids: [...new Set(ids)].filter((id) => !ids.some((part) => part !== id && id.includes(part))),
    text: JSON.stringify({ provider, docs: docs.map((doc) => [doc.ref.path, doc.data()]) }),
  };
}

export type Mould = Awaited<ReturnType<typeof mouldOf>>;

const profilePaths = ({ id, cuil, producer }: Member) => [
  reservationPath('cuil', cuil),
  collections.members.doc(id),
  ...(producer ? [collections.insured(producer.id).doc(id)] : []),
];

function cast({ member, ids, text }: Mould, memberId: string) {
  const renamed = ids.reduce(
    (copy, id) =>
      copy.replaceAll(
        id,
        /^\d+$/.test(id) ? String(++lastNumber) : randomUUID().replaceAll('-', ''),
      ),
    text
      .replaceAll(member.id, memberId)
      .replaceAll(member.email, `${memberId}@example.com`)
      .replaceAll(member.cuil, sampleCuil(sampleDni(++lastDni))),
  );
  return JSON.parse(renamed);
}

/** Writes a copy of a member under each id, in bulk, and tells the sandbox of their payments. */
export async function cloneMembers(
  mould: Mould,
  memberIds: string[],
  { services: { db } }: Stage,
  records: PrivateSandbox['records'],
) {
  let batch = db.batch();
  let size = 0;
  for (const memberId of memberIds) {
    const { provider, docs } = cast(mould, memberId);
    PROVIDER_LISTS.forEach((list, index) => records[list].push(...provider[index]));
    for (const [path, data] of docs) batch.set(db.doc(path), data);
    size += docs.length;
    if (size < WRITES_PER_BATCH) continue;
    await batch.commit();
    [batch, size] = [db.batch(), 0];
  }
  await batch.commit();
}
