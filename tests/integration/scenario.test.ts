import { DEMO_ACCOUNTS } from '@cobijo/dev/demo/accounts';
import { loadScenario } from '@cobijo/dev/demo/scenario';
import { stateOn } from '@cobijo/domain/membership/standing';
import { STATE_NAMES } from '@cobijo/domain/membership/states';
import { CLAIM_STATUSES } from '@cobijo/domain/people/members/claim-summary';
import type { StaffRole } from '@cobijo/domain/people/staff/records';
import { audiencesOf } from '@cobijo/domain/people/work/item';
import { collections } from '@cobijo/domain/registry/collections';
import { JOB_NAMES } from '@cobijo/domain/registry/jobs/names';
import { queries } from '@cobijo/domain/registry/queries';
import { WORK_KINDS } from '@cobijo/domain/registry/work';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { list } from '@cobijo/functions/platform/store';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Stage } from '@cobijo/dev/stage/stage';
import { healthReadBy } from '../support/health-leaks';
import { recordsIn } from '../support/records';
import { privateSandbox, type PrivateSandbox } from '../support/sandbox';

const ROWS_ON_FIRST_PAGE = 10;

// Loaded once, since it is dear. Only the last test changes it.
let world: PrivateSandbox;
let stage: Stage;
beforeAll(async () => {
  world = await privateSandbox('2037-03-01');
  ({ stage } = world);
  await loadScenario(stage.services, stage.today);
}, 240_000);
afterAll(() => world.close());

const uidOf = async (email: string) => (await stage.services.auth.getUserByEmail(email)).uid;

test('has 42 members, in every state', async () => {
  const members = await recordsIn(stage, collections.members);
  const states = members.map(({ membership }) => stateOn(membership, stage.today));
  expect(states).toHaveLength(42);
  expect(new Set(states)).toEqual(new Set(Object.keys(STATE_NAMES)));
  expect(members.map(({ membership }) => membership.state)).toEqual(states);
});

test('its customer is covered, with a certificate for each month', async () => {
  const uid = await uidOf(DEMO_ACCOUNTS.customer);
  expect((await stage.get(collections.members.doc(uid))).membership.state).toBe('active');
  const certificates = await recordsIn(stage, collections.certificates(uid));
  expect(certificates.map(({ issuedOn }) => issuedOn)).toEqual([
    '2036-11-21',
    '2036-12-01',
    '2037-01-02',
    '2037-02-02',
  ]);
});

test('has every way of paying', async () => {
  const methods = (await recordsIn(stage, collections.ledger)).map(({ method }) => method);
  expect(new Set(methods)).toEqual(new Set(['transfer', 'card', 'debit', 'manual']));
  const members = await recordsIn(stage, collections.members);
  expect(members.filter(({ debit }) => debit?.status === 'authorized')).toHaveLength(2);
  expect(await recordsIn(stage, collections.heldPayments)).toHaveLength(1);
});

test('has medical reviews and claims at every step', async () => {
  const reviews = await recordsIn(stage, collections.entryReviews);
  expect(new Set(reviews.map(({ steps }) => steps.at(-1)?.kind))).toEqual(
    new Set([
      ...['opened', 'evidence-asked', 'evidence-sent', 'exclusion-proposed', 'declined'],
      ...['accepted', 'accepted-automatically', 'accepted-by-silence', 'exclusion-accepted'],
    ]),
  );

  const claims = await recordsIn(stage, collections.claims);
  expect(new Set(claims.map(({ status }) => status))).toEqual(new Set(CLAIM_STATUSES));
  expect(claims.filter(({ isAcceptedBySilence }) => isAcceptedBySilence)).toHaveLength(1);
  expect(claims.filter(({ isContinuing }) => isContinuing)).toHaveLength(1);
});

test.each<[Exclude<StaffRole, 'owner'>, string[]]>([
  ['treasury', ['Mes por cerrar', 'Pago por hacer', 'Transferencia por revisar']],
  ['support', ['Seguimiento', 'Arrepentimiento', 'Corrección de datos']],
  ['medical', ['Ingreso del titular', 'Alta de un familiar', expect.stringMatching(/^Siniestro/)]],
])('%s signs in to a day’s work', async (role, titles) => {
  const uid = await uidOf(DEMO_ACCOUNTS[role]);
  const queue = queries.workFor(audiencesOf(uid, [role], Object.values(WORK_KINDS)));
  const rows = await list(stage.services, queue, ROWS_ON_FIRST_PAGE);
  expect(rows.map(({ title }) => title)).toEqual(expect.arrayContaining(titles));
});

test('shows health facts only to the member and the doctor', async () => {
  // Those two show that the search finds such facts where they are.
  expect(
    await healthReadBy(stage, ['treasury', 'support', 'producer', 'medical', 'customer']),
  ).toEqual({
    treasury: [],
    support: [],
    producer: [],
    medical: expect.arrayContaining([
      expect.stringMatching(/^\/files\/declarations\//),
      expect.stringMatching(/^\/files\/evidence\//),
    ]),
    customer: expect.arrayContaining([
      collections.familyHealth.doc(await uidOf(DEMO_ACCOUNTS.customer)),
      expect.stringMatching(/^exclusions\//),
      expect.stringMatching(/^reviewNotes\//),
    ]),
  });
});

test('is as if the jobs had run all along', async () => {
  // The outbox is emptied afterwards, when the scenario is loaded into the demo.
  for (const job of JOB_NAMES.filter((name) => name !== 'mail'))
    expect(await runNamedJob(stage.context('system'), job)).toMatchObject({
      job,
      done: 0,
      failed: 0,
    });
});

test('has every month closed and paid but the last, whose closing leaves more to pay', async () => {
  const kindsThatAre = async (status: string) =>
    (await recordsIn(stage, collections.payouts, { status }))
      .map(({ source }) => source.kind)
      .filter((kind) => kind === 'commission' || kind === 'remittance');
  const both = new Set(['commission', 'remittance']);
  expect(new Set(await kindsThatAre('paid'))).toEqual(both);
  expect(await kindsThatAre('due')).toEqual([]);

  const { closed } = await stage.call('system', 'closeMonth', { month: '2037-02' });

  expect(closed).toEqual(['2037-02']);
  expect(new Set(await kindsThatAre('due'))).toEqual(both);
});
