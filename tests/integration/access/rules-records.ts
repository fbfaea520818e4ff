import type { RulesTestEnvironment } from '@firebase/rules-unit-testing';
import { collections } from '@cobijo/domain/registry/collections';
import { COLLECTIONS } from './collections';

const OF_PRODUCER = [
  'producers',
  'suspensions',
  'insured',
  'commissions',
  'producerBalances',
  'producerCash',
  'producerStatements',
];

export function placeOf(name: string) {
  const id = OF_PRODUCER.includes(name) ? 'producer' : 'member';
  const entry = collections[name];
  return { id, path: (typeof entry === 'function' ? entry(id) : entry).path as string };
}

/** One record in each collection, and the roles and carers that the rules look up. */
export async function storeRecords(environment: RulesTestEnvironment) {
  await environment.clearFirestore();
  await environment.withSecurityRulesDisabled(async (context) => {
    const server = context.firestore();
    const batch = server.batch();
    const record = { memberId: 'member', producerId: 'producer', role: 'none', validFrom: 0 };
    for (const { path, id } of Object.keys(COLLECTIONS).map(placeOf))
      batch.set(server.doc(`${path}/${id}`), record);
    batch.set(server.doc('users/member'), { ...record, carer: { id: 'carer' } });
    batch.set(server.doc('users/carer'), { caresFor: ['member'] });
    // Only the holder's own record gives access, whatever anyone else's says.
    batch.set(server.doc('users/removed-carer'), { caresFor: ['member'] });
    batch.set(server.doc('users/other-carer'), { caresFor: ['stranger'] });
    batch.set(server.doc('users/stranger'), { carer: { id: 'other-carer' } });
    batch.set(server.doc('roles/owner'), { role: 'admin' });
    batch.set(server.doc('roles/producer'), { role: 'producer' });
    for (const role of ['treasury', 'support', 'medical'])
      batch.set(server.doc(`roles/${role}`), { role: 'staff', staffRoles: [role] });
    await batch.commit();
  });
}
