import type { Payment } from '@cobijo/dev/sandbox/mercadopago/records';
import { JOB_NAMES, type JobName } from '@cobijo/domain/registry/jobs/names';
import { RECORDS_AT_ONCE } from '@cobijo/functions/platform/jobs/run-job';
import { postJson } from '../http';
import { PARTIAL_REFUND } from './model';
import { daysAfter } from './model-cover';
import { dyingAfter, runJob, todayIn, type StepKind, type World } from './world';

export function mendEverything({ sandbox }: World): void {
  sandbox.faults.reset();
  delete sandbox.webhookContext.db;
}

/** What a payer, a bank or the provider does to a payment that passes the test. */
const toPayment = (
  weight: number,
  test: (payment: Payment) => boolean,
  actions: [string, ...string[]],
): StepKind => ({
  weight,
  canRace: true,
  plan({ dice, sandbox }) {
    const payment = dice.recent(
      sandbox.records.payments.filter(
        (each) => each.operation_type !== 'card_validation' && test(each),
      ),
    );
    if (!payment) return null;
    const action = dice.pick(actions);
    const url = `${sandbox.url}/payments/${payment.id}/${action}`;
    return {
      label: `${action} mp-${payment.id}`,
      run: () => postJson(url, { amount: PARTIAL_REFUND }),
    };
  },
});

const switching = (weight: number, choose: (world: World) => object): StepKind => ({
  weight,
  isQuiet: true,
  plan(world) {
    const changes = choose(world);
    return {
      label: JSON.stringify(changes),
      run: () => world.sandbox.post('/faults', changes),
    };
  },
});

const isApproved = ({ status }: Payment) => status === 'approved';
const isContested = ({ status, status_detail: detail }: Payment) =>
  status === 'charged_back' && detail === 'in_process';
const hasStatus = (wanted: string) => (payment: Payment) => payment.status === wanted;

export const OUTSIDE_STEPS: Record<string, StepKind> = {
  'end a review': toPayment(6, hasStatus('in_process'), ['approve', 'approve', 'decline']),
  'take money back': toPayment(3, isApproved, ['refund', 'chargeback', 'dispute']),
  'end a dispute': toPayment(3, hasStatus('in_mediation'), ['resolve', 'refund', 'chargeback']),
  'win a chargeback': toPayment(4, isContested, ['win-chargeback']),
  'lose a chargeback': toPayment(2, isContested, ['lose-chargeback']),
  'refund a part': {
    ...toPayment(1, (each) => isApproved(each) && !each.transaction_amount_refunded, [
      'refund-part',
    ]),
    canRace: false,
  },
  'change a debit at the provider': {
    weight: 2,
    canRace: true,
    plan({ dice, sandbox }) {
      const debit = dice.recent(
        sandbox.records.preapprovals.filter(({ status }) => /authorized|paused/.test(status)),
      );
      if (!debit) return null;
      const usual = dice.pick([debit.own.declines ? 'accept' : 'decline', 'decline', 'pause']);
      const action = dice.oneIn(6) ? 'cancel' : debit.status === 'paused' ? 'resume' : usual;
      const run = () => postJson(`${sandbox.url}/subscriptions/${debit.id}/${action}`, {});
      return { label: `${action} ${debit.payer_email}`, run };
    },
  },
  'disturb notifications': switching(5, ({ dice }) =>
    dice.pick<object>([
      { notifications: 'dropped' },
      { notifications: 'held' },
      { notifications: 'held', copies: 2 },
      { badSignature: true },
      { unsignedCheckouts: true },
      { ipnNoise: true },
      { emptySearch: true },
    ]),
  ),
  'charge wrongly': switching(1, ({ dice }) => ({
    [dice.pick(['wrongAmount', 'wrongAmount', 'wrongCurrency'])]: true,
  })),
  'provider outage': switching(3, ({ dice }) => ({
    mercadopago: { fault: dice.pick(['500', '503', '401', 'lost']), calls: 1 + dice.below(9) },
  })),
  'mail outage': {
    weight: 2,
    isQuiet: true,
    plan(world) {
      const { dice, model, sandbox } = world;
      const sendgrid = {
        fault: dice.pick(['503', '429', '401', 'lost']),
        calls: 1 + dice.below(4),
      };
      function run() {
        if (sendgrid.fault === 'lost') model.repeatsAllowed += sendgrid.calls;
        sandbox.faults.set({ sendgrid });
        return runJob(world, 'mail');
      }
      return { label: JSON.stringify(sendgrid), run };
    },
  },
  'kill the webhook': {
    weight: 2,
    isQuiet: true,
    plan(world) {
      const uses = world.dice.below(16);
      const { webhookContext } = world.sandbox;
      const run = () => Promise.resolve(Object.assign(webhookContext, dyingAfter(world, uses)));
      return { label: `after ${uses} uses of the database`, run };
    },
  },
  'mend everything': {
    weight: 12,
    isQuiet: true,
    plan(world) {
      const { faults, webhookContext } = world.sandbox;
      const switches = Object.values(faults.switches);
      const isBroken = switches.some((value) => value && value !== 'normal' && value !== 1);
      const run = () => Promise.resolve(world).then(mendEverything);
      return isBroken || webhookContext.db ? { label: '', run } : null;
    },
  },
  'deliver late notifications': {
    weight: 4,
    canRace: true,
    plan({ dice, sandbox: { notifier } }) {
      const reverse = dice.oneIn(2);
      const run = () => notifier.release({ reverse });
      return notifier.waiting.length > 0 ? { label: reverse ? 'newest first' : '', run } : null;
    },
  },
  'repeat a notification': {
    weight: 2,
    canRace: true,
    plan({ dice, sandbox: { notifier, records } }) {
      const payment = dice.recent(records.payments);
      if (!payment) return null;
      function run() {
        notifier.notify({ type: 'payment', id: String(payment!.id), action: 'payment.updated' });
        return notifier.settled();
      }
      return { label: `mp-${payment.id}`, run };
    },
  },
  'run a job': {
    weight: 6,
    canRace: true,
    plan(world) {
      const job = world.dice.pick(JOB_NAMES);
      return { label: job, run: () => runJob(world, job) };
    },
  },
  'interrupt a job': {
    weight: 3,
    plan(world) {
      const job = world.dice.pick<JobName>([...JOB_NAMES, 'mail', 'reconciliation']);
      const uses = 2 + world.dice.below(30);
      function run() {
        if (job === 'mail') world.model.repeatsAllowed += RECORDS_AT_ONCE;
        return runJob(world, job, dyingAfter(world, uses));
      }
      return { label: `${job}, after ${uses} uses of the database`, run };
    },
  },
  'move the clock': {
    weight: 8,
    plan(world) {
      const day = daysAfter(todayIn(world), world.dice.pick([1, 1, 3, 8, 20, 30, 31, 45, 70, 200]));
      return { label: day, run: () => world.sandbox.moveTo(day) };
    },
  },
};
