import { appointCarer } from '@cobijo/dev/stage/carers';
import { SAMPLE_CBU } from '@cobijo/dev/stage/claims';
import { Customer } from '@cobijo/dev/stage/customer';
import { justSignedIn } from '@cobijo/dev/stage/payouts';
import { allowCash, giveAccount } from '@cobijo/dev/stage/producer-pay';
import { addAdmin, addProducer } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import type { Collection } from '@cobijo/domain/shared/storage/collection';
import { legacySite } from '../legacy-site';
import { privateSandbox } from '../sandbox';
import { declare } from './buyer-steps';
import { Dice } from './dice';
import { Model, TARIFFS, type Tariff } from './model';
import { CASH_CEILING } from './producer-steps';
import type { Books, Buyer, World } from './world';

/** Month ends, a leap day, a year's end and an ordinary day. */
const FIRST_DAYS = ['2037-01-31', '2036-02-29', '2037-12-30', '2037-06-10'] as const;

const INSURER_ACCOUNT = { holderName: 'Aseguradora', taxId: '30-99000100-2', cbu: SAMPLE_CBU };

/** Only what the checks use, since they read after nearly every step. */
const FIELDS = {
  members: [
    'email',
    'terms',
    'ledgerIds',
    'birthDate',
    'lastReminder',
    'referenceCode',
    'family',
    'membership.covered',
    'debit.subscriptionId',
  ],
  ledger: [
    'kind',
    'memberId',
    'termId',
    'amount',
    'paidOn',
    'method',
    'reason',
    'replaces',
    'reverses',
    'corrects',
    'correctedFrom',
    'channel',
    'collectedBy',
    'periods',
    'recordedAt',
  ],
  transfers: ['status', 'bankReference', 'memberId', 'isAnonymous'],
  rows: ['credit.reference', 'paymentId'],
  held: [
    'memberId',
    'amount',
    'status',
    'reason',
    'isCredited',
    'provider.paymentId',
    'heldAt',
    'replaces',
  ],
};

/** One snapshot, since a process that was killed may have left a commit on its way. */
export function readBooks({ sandbox }: Pick<World, 'sandbox'>): Promise<Books> {
  const { db } = sandbox.stage.services;
  return db.runTransaction(
    async (snapshot) => {
      const all = async <Doc>({ path }: Collection<Doc>, fields: string[]) => {
        const { docs } = await snapshot.get(db.collection(path).select('id', ...fields));
        return docs.map((doc) => doc.data() as Doc);
      };
      const [members, ledger, held, transfers, rows] = await Promise.all([
        all(collections.members, FIELDS.members),
        all(collections.ledger, FIELDS.ledger),
        all(collections.heldPayments, FIELDS.held),
        all(collections.transfers, FIELDS.transfers),
        all(collections.statementRows, FIELDS.rows),
      ]);
      // Ids are random, and what the dice pick must depend on the seed alone.
      const order = members.flatMap(({ ledgerIds }) => ledgerIds);
      const emailOf = (id: string) => members.find((each) => each.id === id)?.email ?? '';
      ledger.sort(
        (a, b) =>
          emailOf(a.memberId).localeCompare(emailOf(b.memberId)) ||
          order.indexOf(a.id) - order.indexOf(b.id),
      );
      held.sort((a, b) => a.heldAt.localeCompare(b.heldAt));
      return { members, ledger, held, transfers, rows };
    },
    { readOnly: true },
  );
}

/** An admin, a producer and three declared buyers, with a project and a sandbox of their own. */
export async function openWorld(seed: number): Promise<World> {
  const dice = new Dice(seed);
  // The clock runs no job: jobs are steps of their own, and may be days late.
  const sandbox = await privateSandbox(dice.pick(FIRST_DAYS), { jobs: [] });
  const model = new Model(sandbox.records.payments);
  const [admin, producer] = await Promise.all([
    addAdmin(sandbox.stage),
    addProducer(sandbox.stage),
  ]);
  await allowCash(sandbox.stage, producer, String(CASH_CEILING / 100));
  await giveAccount(sandbox.stage, producer);
  await sandbox.stage.call(justSignedIn(admin), 'setInsurerAccount', INSURER_ACCOUNT);

  async function register(name: string, tariff: Tariff, producerDni = ''): Promise<Buyer> {
    const email = `${name}@example.com`;
    const customer = await Customer.register(sandbox.stage, { email, producerDni });
    model.payers.set(`debit-${customer.uid}`, customer.uid);
    return { name, customer, tariff, order: null, checkouts: [], relatives: [] };
  }
  const buyers = await Promise.all([
    register('ana', TARIFFS[0], producer.dni),
    register('beto', TARIFFS[0]),
    register('carla', dice.pick<Tariff>(TARIFFS), producer.dni),
  ]);

  // All that Beto does from his account, his carer does for him.
  const carer = await Customer.carer(sandbox.stage, { email: 'carer@example.com' });
  buyers[1].customer = await appointCarer(buyers[1].customer, carer);

  const world: World = {
    dice,
    sandbox,
    model,
    buyers,
    admin: { uid: admin.uid },
    producer,
    oldSite: await legacySite(sandbox.stage),
    transfers: [],
    claims: [],
    claimed: [],
    books: await readBooks({ sandbox }),
    isRacing: false,
    mailHoursAhead: 0,
  };
  await Promise.all(buyers.map((buyer) => declare(world, buyer)));
  return world;
}
