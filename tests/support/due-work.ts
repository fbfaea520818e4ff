import { SampleClaim } from '@cobijo/dev/stage/claims';
import { Customer } from '@cobijo/dev/stage/customer';
import { SampleProposal } from '@cobijo/dev/stage/proposal';
import { addProducer } from '@cobijo/dev/stage/staff';
import type { Stage } from '@cobijo/dev/stage/stage';
import { JOB_NAMES } from '@cobijo/domain/registry/jobs/names';
import { collections } from '@cobijo/domain/registry/collections';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { LEASE_MS } from '@cobijo/functions/platform/mail/outbox';
import { recordNotice } from '@cobijo/functions/features/billing/cards/notices';
import { expect } from 'vitest';
import { cloneMembers, mouldOf } from './clone-members';
import { arrivedMail } from './mail';
import { recordsIn } from './records';
import { drive, privateSandbox } from './sandbox';
import { privateStage } from './stages';

/** The jobs that work through due records. The others have tests of their own. */
export const RECORD_JOBS = JOB_NAMES.filter(
  (job) =>
    job !== 'exports' &&
    job !== 'closing' &&
    job !== 'figures' &&
    job !== 'cleanup' &&
    job !== 'checkouts' &&
    job !== 'work' &&
    job !== 'morning',
);
type RecordJob = (typeof RECORD_JOBS)[number];

const DAY = '2037-03-02';
const INSTANT = /\d{4}-\d\d-\d\dT[\d:.]+Z/g;
const WRITTEN_BY_JOBS = [
  ...['users', 'certificates', 'insured', 'payments', 'heldPayments', 'orders'],
  ...['subscriptions', 'cardPayments', 'notices', 'mail', 'audit', 'requests', 'commissions'],
  'claims',
  'entryReviews',
  'signUpReminders',
  'proposals',
];

const ALSO_CLONED = {
  underwriting: [collections.entryReviews],
  signups: [collections.signUpReminders],
  proposals: [collections.proposals],
};

async function documentsOf({ services: { db } }: Stage) {
  const groups = await Promise.all(WRITTEN_BY_JOBS.map((name) => db.collectionGroup(name).get()));
  return groups.flatMap(({ docs }) => docs);
}

/** Every record, without what rightly differs between runs: times, tries and random audit ids. */
async function booksOf(stage: Stage) {
  const lines = (await documentsOf(stage)).map((doc) => {
    const { id, attempts, booked, ...fields } = doc.data();
    const name = doc.ref.parent.id === 'audit' ? 'audit' : doc.ref.path;
    const inOrder = (_key: string, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
    return `${name} ${JSON.stringify(fields, inOrder).replace(INSTANT, 'instant')}`;
  });
  return lines.sort();
}

/** Real members who are overdue, who never confirmed a request, whose claim was never decided, or whose payment Mercado Pago took and we have not yet booked. */
export async function makeDueWork() {
  const world = await privateSandbox(undefined, { jobs: [] });
  const { stage } = world;
  const producer = await addProducer(stage);
  const details = { producerDni: producer.dni };
  const prospect = await (await SampleProposal.make(stage, producer)).accept();
  const overdue = await Customer.covered(stage, details);
  const debit = await Customer.declared(stage, details);
  const { url } = await debit.call('startDebit', { planId: 'esencial', payerEmail: debit.email });
  await drive(url, { action: 'authorize' });
  const [notified, unnotified] = [
    await Customer.covered(stage, details),
    await Customer.covered(stage, details),
  ];
  const hesitant = await Customer.covered(stage, details);
  await stage.call('visitor', 'requestEnding', { kind: 'cancellation', email: hesitant.email });
  const claimant = await Customer.covered(stage, details);
  await SampleClaim.report(claimant, { benefit: 'fracture', eventOn: stage.today });

  world.faults.set({ notifications: 'dropped' });
  await world.moveTo(DAY);
  for (const payer of [notified, unnotified]) {
    const checkout = await payer.call('startCheckout', { orderId: (await payer.order()).id });
    const { payment } = await drive(checkout.url, { action: 'approve' });
    if (payer === notified)
      await recordNotice(stage.context('system'), 'payment', String(payment.id));
  }
  // Too old for the sweep of recent changes, which would find the other projects' payments.
  for (const each of world.records.payments)
    each.date_last_updated = '2020-01-01T00:00:00.000-04:00';
  const originals: Record<RecordJob, { uid: string }[]> = {
    notices: [notified],
    reconciliation: [debit, unnotified],
    reminders: [overdue],
    certificates: [overdue],
    claims: [claimant],
    requests: [hesitant],
    underwriting: [overdue],
    mail: [overdue],
    signups: [prospect],
    proposals: [prospect],
  };

  /** Makes `size` records due for a job, and gives what one clean run leaves and a way to try again. */
  async function trialsOf(job: RecordJob, size: number) {
    const seed = privateStage(DAY);
    for (const [kind, { uid }] of originals[job].entries()) {
      const ids = Array.from(
        { length: size / originals[job].length },
        (_, index) => `member-${kind}-${index}`,
      );
      await cloneMembers(await mouldOf(world, uid, ALSO_CLONED[job]), ids, seed, world.records);
    }
    if (job === 'mail') await runNamedJob(seed.context('system'), 'reminders');
    const documents = await documentsOf(seed);

    async function newTrial() {
      const trial = privateStage(DAY);
      Object.assign(trial.services, { sandboxUrl: world.url });
      const batch = trial.services.db.batch();
      for (const doc of documents) batch.set(trial.services.db.doc(doc.ref.path), doc.data());
      await batch.commit();
      const earlier = (await arrivedMail('', world.url)).length;
      const sent = async () =>
        (await arrivedMail('', world.url))
          .slice(earlier)
          .map(({ to, text }) => `${to} ${text}`)
          .sort();
      return {
        stage: trial,
        run: (overrides = {}) => runNamedJob(trial.context('system', overrides), job),
        outcome: async () => ({ books: await booksOf(trial), sent: await sent() }),
      };
    }

    const first = await newTrial();
    const untouched = await first.outcome();
    expect(await first.run()).toMatchObject({ done: size, failed: 0 });
    const clean = await first.outcome();

    /** Checks that a run was cut short halfway, and that the next one ends as a clean run does. */
    async function expectRecovery(trial: typeof first) {
      const { books } = await trial.outcome();
      expect(books).not.toEqual(untouched.books);
      expect(books).not.toEqual(clean.books);
      const inFlight = (await recordsIn(trial.stage, collections.mail)).filter(
        ({ leasedUntil }) => leasedUntil,
      );

      const afterLeases = () => new Date(Date.now() + LEASE_MS + 1000);
      expect(await trial.run({ now: afterLeases })).toMatchObject({ failed: 0 });
      const { sent, ...rest } = await trial.outcome();
      expect({ ...rest, sent: [...new Set(sent)] }).toEqual(clean);
      // Only a message whose answer from SendGrid died with the process may go again.
      const repeated = sent
        .filter((line, index) => line === sent[index - 1])
        .map((line) => line.split(' ')[0]);
      expect(inFlight.map(({ to }) => to)).toEqual(expect.arrayContaining(repeated));
    }
    return { newTrial, clean, expectRecovery };
  }
  return { world, trialsOf };
}
