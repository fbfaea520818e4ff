import { readFileSync } from 'node:fs';
import { PRICES_PATH } from '@cobijo/domain/billing/prices/records';
import { HOLIDAYS_PATH } from '@cobijo/domain/cover/holidays/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { DEMO_CLOCK_PATH } from '@cobijo/domain/shared/storage/demo-clock';
import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import { setLogLevel } from 'firebase/firestore';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { actingAs, ACTORS, isAllowed, openEnvironment, whoCan, type Actor } from './environment';

interface Row {
  path: string;
  get: readonly Actor[];
  /** The whole collection. */
  list: readonly Actor[];
  /** Only the rows whose `memberId` is the owner's, when that differs. */
  listOwned?: readonly Actor[];
}

const FROM_SERVER = { source: 'server' } as const;
const ADMIN = ['admin'] as const;
const OWNER = ['owner', 'admin'] as const;
const PRODUCER = ['producer', 'admin'] as const;

const TABLE: Row[] = [
  { path: 'users/owner', get: OWNER, list: ADMIN },
  { path: 'users/owner/declarations/x', get: OWNER, list: OWNER },
  { path: 'users/owner/certificates/x', get: OWNER, list: OWNER },
  { path: 'familyHealth/owner', get: ['owner'], list: [] },
  { path: 'healthNotes/x', get: [], list: [] },
  { path: 'claims/x', get: OWNER, list: ADMIN, listOwned: OWNER },
  { path: 'entryReviews/x', get: OWNER, list: ADMIN, listOwned: OWNER },
  { path: 'reviewNotes/x', get: ['owner'], list: [], listOwned: ['owner'] },
  { path: 'exclusions/x', get: ['owner'], list: [], listOwned: ['owner'] },
  { path: 'payouts/x', get: OWNER, list: ADMIN, listOwned: OWNER },
  { path: 'journal/x', get: ADMIN, list: ADMIN },
  { path: 'journalSources/x', get: [], list: [] },
  { path: 'monthTotals/x', get: ADMIN, list: ADMIN },
  { path: 'accountTotals/x', get: ADMIN, list: ADMIN },
  { path: 'producerTotals/x', get: PRODUCER, list: ADMIN },
  { path: 'figureCounts/x', get: [], list: [] },
  { path: 'dueClosings/x', get: [], list: [] },
  { path: 'closedMonths/x', get: ADMIN, list: ADMIN },
  { path: 'books/x', get: ADMIN, list: ADMIN },
  { path: 'payoutBatches/x', get: ADMIN, list: ADMIN },
  { path: 'statementDebits/x', get: [], list: [] },
  { path: 'orders/x', get: OWNER, list: ADMIN, listOwned: OWNER },
  { path: 'transfers/x', get: OWNER, list: ADMIN, listOwned: OWNER },
  { path: 'payments/x', get: OWNER, list: ADMIN, listOwned: OWNER },
  { path: 'partialRefunds/x', get: OWNER, list: ADMIN, listOwned: OWNER },
  { path: 'heldPayments/x', get: OWNER, list: ADMIN, listOwned: OWNER },
  { path: 'producers/producer', get: PRODUCER, list: ADMIN },
  { path: 'producers/producer/insured/owner', get: PRODUCER, list: PRODUCER },
  { path: 'producers/producer/commissions/x', get: PRODUCER, list: PRODUCER },
  { path: 'proposals/x', get: PRODUCER, list: ADMIN },
  { path: 'leadNotes/x', get: ['producer'], list: [] },
  { path: 'signUpReminders/owner', get: [], list: [] },
  { path: 'producers/producer/cash/x', get: PRODUCER, list: PRODUCER },
  { path: 'producers/producer/statements/x', get: PRODUCER, list: PRODUCER },
  { path: 'producerBalances/producer', get: PRODUCER, list: ADMIN },
  { path: 'producers/rival/cash/x', get: ADMIN, list: ADMIN },
  { path: 'producers/rival/statements/x', get: ADMIN, list: ADMIN },
  { path: 'producerBalances/rival', get: ADMIN, list: ADMIN },
  { path: 'suspensions/producer', get: OWNER, list: ADMIN },
  { path: 'suspensions/rival', get: ADMIN, list: ADMIN },
  { path: 'producers/rival/commissions/x', get: ADMIN, list: ADMIN },
  { path: 'producers/rival', get: ADMIN, list: ADMIN },
  { path: 'producers/rival/insured/owner', get: ADMIN, list: ADMIN },
  { path: 'roles/owner', get: OWNER, list: ADMIN },
  { path: 'figures/x', get: ADMIN, list: ADMIN },
  { path: 'movementMonths/x', get: ADMIN, list: ADMIN },
  { path: 'movements/x', get: [], list: [] },
  { path: 'movementHistories/owner', get: [], list: [] },
  { path: 'settlements/x', get: ADMIN, list: ADMIN },
  { path: 'settlementSettings/x', get: ADMIN, list: ADMIN },
  { path: 'certificateUploads/x', get: ADMIN, list: ADMIN },
  { path: 'addressFlags/owner', get: OWNER, list: ADMIN },
  { path: 'mail/x', get: ADMIN, list: ADMIN },
  { path: 'notes/x', get: ADMIN, list: [], listOwned: ADMIN },
  { path: 'followUps/x', get: ADMIN, list: [], listOwned: ADMIN },
  { path: 'audit/x', get: ADMIN, list: ADMIN },
  { path: 'activity/x', get: ADMIN, list: ADMIN },
  { path: 'work/x', get: ADMIN, list: ADMIN },
  { path: 'exports/x', get: [], list: [] },
  { path: 'jobs/x', get: ADMIN, list: ADMIN },
  { path: 'requests/x', get: OWNER, list: ADMIN, listOwned: OWNER },
  { path: 'sessionEnds/other', get: ['other'], list: [] },
  { path: 'invitations/x', get: [], list: [] },
  { path: 'erasures/owner', get: [], list: [] },
  { path: 'emailChanges/owner', get: [], list: [] },
  { path: 'careInvitations/owner', get: OWNER, list: [] },
  { path: 'unattendedHolders/owner', get: ADMIN, list: [] },
  { path: 'emailProposals/owner', get: ADMIN, list: [] },
  { path: PRICES_PATH, get: ADMIN, list: ADMIN },
  { path: HOLIDAYS_PATH, get: ACTORS.filter((actor) => actor !== 'visitor'), list: ADMIN },
  { path: DEMO_CLOCK_PATH, get: ACTORS, list: [] },
  { path: 'demo/x', get: [], list: [] },
  { path: 'statementRows/x', get: [], list: [] },
  { path: 'statementLayouts/x', get: [], list: [] },
  { path: 'cardPayments/x', get: [], list: [] },
  { path: 'subscriptions/x', get: [], list: [] },
  { path: 'notices/x', get: ADMIN, list: ADMIN },
  { path: 'reservations/x', get: [], list: [] },
  { path: 'rateLimits/x', get: [], list: [] },
  { path: 'legacyTokens/x', get: [], list: [] },
  { path: 'legacyUploads/x', get: [], list: [] },
  { path: 'legacyCheckouts/x', get: [], list: [] },
  { path: 'unknown/x', get: [], list: [] },
  { path: 'users/owner/unknown/x', get: [], list: [] },
];

/** Every record names the owner and the producer, so that a rule which trusts either field shows. */
const RECORD = { memberId: 'owner', producerId: 'producer', role: 'none' };

const rules = readFileSync(new URL('../../firestore.rules', import.meta.url), 'utf8');
const environment = await openEnvironment('demo-firestore-rules', rules);
const databases = new Map(ACTORS.map((actor) => [actor, actingAs(environment, actor).firestore()]));
const db = (actor: Actor) => databases.get(actor)!;
const parentOf = (path: string) => path.slice(0, path.lastIndexOf('/'));

/** Writes as the server does. Null deletes. */
const seed = (records: Record<string, object | null>) =>
  environment.withSecurityRulesDisabled(async (context) => {
    const server = context.firestore();
    for (const [path, data] of Object.entries(records)) {
      await (data ? server.doc(path).set(data) : server.doc(path).delete());
    }
  });

beforeAll(async () => {
  // The SDK logs every refusal.
  setLogLevel('silent');
  await environment.clearFirestore();
  await seed({
    ...Object.fromEntries(TABLE.map(({ path }) => [path, RECORD])),
    'sessionEnds/other': { validFrom: 0 },
    'roles/admin': { role: 'admin' },
    'roles/producer': { role: 'producer' },
  });
});

afterAll(() => environment.cleanup());

it('has a row for every collection of the domain and of the rules', () => {
  const tried = TABLE.map(({ path }) => parentOf(path).split('/').at(-1));
  const ofDomain = Object.values(collections).map((each) =>
    (typeof each === 'function' ? each('x') : each).path.split('/').at(-1),
  );
  const ofRules = Array.from(rules.matchAll(/match \/(?!databases)([^/\s]+)/g), ([, name]) => name);
  expect([...ofDomain, ...ofRules].filter((name) => !tried.includes(name))).toEqual([]);
});

it('shows staff the work of their permissions and their own, and no other', async () => {
  await seed({
    'roles/cashier': { role: 'staff', staffRoles: ['treasury'] },
    'work/family_x': { audience: 'health.review', rank: 'a' },
  });
  const cashier = environment.authenticatedContext('cashier').firestore();
  const lists = (database: typeof cashier, audiences: string[]) =>
    isAllowed(
      database
        .collection('work')
        .where('audience', 'in', audiences)
        .orderBy('rank')
        .get(FROM_SERVER),
    );
  const gets = (id: string) => isAllowed(cashier.doc(`work/${id}`).get(FROM_SERVER));
  expect({
    own: await lists(cashier, ['cashier', 'money.manage']),
    medical: await lists(cashier, ['cashier', 'health.review']),
    ofColleague: await lists(cashier, ['admin']),
    asCustomer: await lists(db('other'), ['other']),
    medicalItem: await gets('family_x'),
    settledItem: await gets('transfer_gone'),
  }).toEqual({
    own: true,
    medical: false,
    ofColleague: false,
    asCustomer: false,
    medicalItem: false,
    settledItem: true,
  });
});

it('shows an export only to whoever asked for it', async () => {
  await seed({ 'exports/asked': { requestedBy: 'producer' } });
  const asked = (actor: Actor) =>
    db(actor).collection('exports').where('requestedBy', '==', 'producer');
  expect(await whoCan((actor) => db(actor).doc('exports/asked').get(FROM_SERVER))).toEqual([
    'producer',
  ]);
  expect(await whoCan((actor) => asked(actor).get(FROM_SERVER))).toEqual(['producer']);
});

describe.each(TABLE)('$path', ({ path, get, list, listOwned = list }) => {
  const rows = (actor: Actor) => db(actor).collection(parentOf(path));
  const owned = (actor: Actor) => rows(actor).where('memberId', '==', 'owner');

  it(`is read by ${get.join(', ') || 'nobody'}`, async () => {
    expect({
      get: await whoCan((actor) => db(actor).doc(path).get(FROM_SERVER)),
      list: await whoCan((actor) => rows(actor).get(FROM_SERVER)),
      listOwned: await whoCan((actor) => owned(actor).get(FROM_SERVER)),
    }).toEqual({ get, list, listOwned });
  });

  it('is written by nobody', async () => {
    expect({
      create: await whoCan((actor) => rows(actor).doc('new').set(RECORD)),
      update: await whoCan((actor) => db(actor).doc(path).update({ role: 'admin' })),
      delete: await whoCan((actor) => db(actor).doc(path).delete()),
    }).toEqual({ create: [], update: [], delete: [] });
  });
});

describe('a customer with no records yet', () => {
  it.each(['users/other', 'roles/other'])(
    'sees that %s is missing, and cannot make it',
    async (path) => {
      const own = db('other').doc(path);
      expect((await own.get(FROM_SERVER)).exists).toBe(false);
      expect(await isAllowed(own.set({ role: 'admin' }))).toBe(false);
    },
  );
});

it.each(['declarations', 'certificates', 'insured', 'commissions'])(
  'lets nobody list all %s at once',
  async (name) => {
    expect(await whoCan((actor) => db(actor).collectionGroup(name).get(FROM_SERVER))).toEqual([]);
  },
);

it.each<[string, QueryShape<unknown>, readonly Actor[]]>([
  ['transfersOf', queries.transfersOf('owner'), OWNER],
  ['ledgerOf', queries.ledgerOf('owner'), OWNER],
  ['openHeldPaymentsOf', queries.openHeldPaymentsOf('owner'), OWNER],
  ['certificatesOf', queries.certificatesOf('owner'), OWNER],
  ['pendingTransfers', queries.pendingTransfers(), ADMIN],
  ['reviewedTransfers', queries.reviewedTransfers(), ADMIN],
])("lets the screens' query %s through to its readers alone", async (_, shape, readers) => {
  const run = (actor: Actor) => {
    const all = db(actor).collection(shape.from.path).limit(20);
    const filtered = shape.where.reduce((rows, filter) => rows.where(...filter), all);
    return (shape.orderBy ? filtered.orderBy(...shape.orderBy) : filtered).get(FROM_SERVER);
  };
  expect(await whoCan(run)).toEqual(readers);
});

describe('an ended session', () => {
  const VALID_FROM = 1_800_000_000;
  const OPEN_TO_ANYONE = [DEMO_CLOCK_PATH];

  it.each(['owner', 'producer', 'admin'] as const)(
    'of the %s reads nothing but its own end, and a later one reads all that it did',
    async (actor) => {
      const ownEnd = `sessionEnds/${actor}`;
      const paths = [...TABLE.map(({ path }) => path), ownEnd];
      const readableFrom = async (auth_time: number) => {
        const session = environment.authenticatedContext(actor, { auth_time }).firestore();
        const answers = paths.map((path) => isAllowed(session.doc(path).get(FROM_SERVER)));
        const allowed = await Promise.all(answers);
        return paths.filter((_, index) => allowed[index]);
      };
      const usual = TABLE.filter(({ get }) => get.includes(actor)).map(({ path }) => path);
      await seed({ [ownEnd]: { validFrom: VALID_FROM } });
      onTestFinished(() => seed({ [ownEnd]: null }));

      expect(await readableFrom(VALID_FROM - 1)).toEqual([...OPEN_TO_ANYONE, ownEnd]);
      expect(await readableFrom(VALID_FROM)).toEqual([...usual, ownEnd]);
    },
  );
});

describe('a role', () => {
  it.each([
    ['admin', 'users/owner/declarations/x'],
    ['producer', 'producers/leaver/insured/x'],
  ])('of %s stops working once removed, on the same token', async (role, path) => {
    const leaver = environment.authenticatedContext('leaver').firestore();
    const canRead = () => isAllowed(leaver.doc(path).get(FROM_SERVER));
    await seed({ 'roles/leaver': { role } });
    expect(await canRead()).toBe(true);
    await seed({ 'roles/leaver': null });
    expect(await canRead()).toBe(false);
  });

  it('of a pending or suspended producer opens their own record and statements, and no client', async () => {
    const idle = environment.authenticatedContext('idle').firestore();
    const paths = [
      'producers/idle',
      'producers/idle/insured/x',
      'producers/idle/commissions/x',
      'producers/idle/cash/x',
      'producers/idle/statements/x',
      'producerBalances/idle',
    ];
    const readable = () =>
      Promise.all(
        [...paths, 'users/owner'].map((path) => isAllowed(idle.doc(path).get(FROM_SERVER))),
      );
    await seed({ 'roles/idle': { role: 'producer' } });
    expect(await readable()).toEqual([true, true, true, true, true, true, false]);
    await seed({ 'roles/idle': { role: 'inactive-producer' } });
    expect(await readable()).toEqual([true, false, false, false, true, true, false]);
  });

  it('is not taken from token claims', async () => {
    const claimant = environment.authenticatedContext('claimant', { role: 'admin', admin: true });
    expect(await isAllowed(claimant.firestore().doc('users/owner').get(FROM_SERVER))).toBe(false);
  });
});

it.each(['proposals', 'leadNotes'])('a producer lists their own %s and no others', async (name) => {
  const listsThoseOf = (producerId: string | null) =>
    isAllowed(
      db('producer').collection(name).where('producerId', '==', producerId).get(FROM_SERVER),
    );
  expect(await Promise.all(['producer', 'rival', null].map(listsThoseOf))).toEqual([
    true,
    false,
    false,
  ]);
});
