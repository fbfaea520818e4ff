// Buyers go from registering to covered all at once, over HTTP, while an admin approves.
import './support/no-debug-log';
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { sampleDeclaration } from '@cobijo/dev/demo/sample-declaration';
import { sampleCuil, sampleDni, sampleRegistration } from '@cobijo/dev/stage/sample-people';
import { addAdmin, addProducer } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import type { OperationName, OperationResult } from '@cobijo/domain/registry/operations';
import { queries } from '@cobijo/domain/registry/queries';
import { dayOf } from '@cobijo/domain/shared/calendar/days';
import { uploadPath } from '@cobijo/domain/shared/files/stored-file';
import { formatMoney } from '@cobijo/domain/shared/money';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { list } from '@cobijo/functions/platform/store';
import { verifyBooks } from '@cobijo/functions/verify/verify-books';
import { recordsIn } from '../support/records';
import { drive, privateSandbox } from '../support/sandbox';
import { projectIdOf, removeProject } from '../support/stages';
import { serveCallables, tokenOf } from './admin/callables';
import { atMost, describeMachine } from './support/targets';

const { values } = parseArgs({
  options: { buyers: { type: 'string', default: '200' } },
  strict: false,
});
const BUYERS = Number(values.buyers);
if (!Number.isInteger(BUYERS) || BUYERS < 1)
  throw new Error('--buyers takes a whole number from 1 up.');
/** Every third buyer pays by card. */
const CARD_EVERY = 3;
const IDLE_MS = 200;

const world = await privateSandbox(dayOf(new Date()));
const { stage } = world;
// The callable finds its sandbox by itself.
Object.assign(process.env, { COBIJO_SANDBOX_URL: world.url, COBIJO_SITE_URL: world.siteUrl });
const callables = await serveCallables(stage, projectIdOf(stage));
const [admin, producer] = await Promise.all([addAdmin(stage), addProducer(stage)]);
const declaration = Buffer.from(await sampleDeclaration());

const times = new Map<string, number[]>();
const errors: unknown[] = [];

async function timed<Result>(what: string, work: Promise<Result>): Promise<Result> {
  const start = performance.now();
  const result = await work;
  times.set(what, [...(times.get(what) ?? []), performance.now() - start]);
  return result;
}

const call = <Name extends OperationName>(uid: string | null, name: Name, input: object) =>
  timed(name, callables.call('operations', uid, { name, input })) as Promise<OperationResult<Name>>;

async function upload(uid: string): Promise<string> {
  const uploadId = randomUUID();
  const bucket = `http://${process.env.FIREBASE_STORAGE_EMULATOR_HOST}/v0/b/${stage.services.bucket.name}`;
  const response = await fetch(
    `${bucket}/o?name=${encodeURIComponent(uploadPath(uid, uploadId))}`,
    {
      method: 'POST',
      headers: { authorization: `Firebase ${tokenOf(uid)}`, 'content-type': 'application/pdf' },
      body: declaration,
    },
  );
  if (!response.ok) throw new Error(`The upload answered ${response.status}`);
  return uploadId;
}

/** All come through one producer's link, so that whatever they share is contended. */
async function buy(serial: number): Promise<void> {
  const details = { cuil: sampleCuil(sampleDni(serial)), producerDni: producer.dni };
  const { uid } = await call(null, 'register', sampleRegistration(stage.today, details));
  await call(uid, 'submitDeclaration', { uploadId: await timed('upload', upload(uid)) });
  const order = await call(uid, 'placeOrder', { planId: 'esencial', billing: 'monthly' });
  const orderId = order.id;
  if (serial % CARD_EVERY === CARD_EVERY - 1) {
    const { url } = await call(uid, 'startCheckout', { orderId });
    await timed('card payment', drive(url, { action: 'approve' }));
    await call(uid, 'syncPayments', { orderId });
    return;
  }
  const report = { bankReference: String(990_000 + serial), paidOn: stage.today };
  await call(uid, 'reportTransfer', { orderId, amount: formatMoney(order.total), ...report });
}

/** Repeats `work`, which says how much it found to do, until `others` are done and nothing is left. */
async function keepUp(others: Promise<unknown>, work: () => Promise<number>): Promise<void> {
  const state = { areDone: false };
  void others.then(() => (state.areDone = true));
  for (;;) {
    const isLast = state.areDone;
    if ((await work()) > 0) continue;
    if (isLast) return;
    await setTimeout(IDLE_MS);
  }
}

async function approvePending(): Promise<number> {
  const pending = await list(stage.services, queries.pendingTransfers(), 25);
  for (const { id: transferId, revision } of pending)
    await call(admin.uid, 'reviewTransfer', { transferId, revision, status: 'aprobada' });
  return pending.length;
}

/** No trigger runs in a private project, so the job sends each message as it is queued. */
async function sendMail(): Promise<number> {
  const { done, failures } = await runNamedJob(stage.context('system'), 'mail');
  errors.push(...failures);
  return done;
}

const noted = (work: Promise<void>) => work.catch((error: unknown) => void errors.push(error));
const start = performance.now();
const buying = Promise.all(Array.from({ length: BUYERS }, (_, serial) => noted(buy(serial))));
const approving = noted(keepUp(buying, approvePending)).then(() => performance.now() - start);
await noted(keepUp(approving, sendMail));

console.log(
  `${describeMachine()}\n${BUYERS} buyers took ${((await approving) / 1000).toFixed(1)} s.`,
);
console.table(
  [...times].map(([step, all]) => {
    const sorted = all.map(Math.round).sort((a, b) => a - b);
    return {
      step,
      calls: all.length,
      'median ms': sorted[all.length >> 1],
      'worst ms': sorted.at(-1),
    };
  }),
);

const { findings } = await verifyBooks(stage.context('system'));
const members = await recordsIn(stage, collections.members);
const paidOnce = members.filter(({ membership }) => membership.term?.monthsPaid === 1);
const unsent = (await recordsIn(stage, collections.mail)).filter(
  ({ nextAttemptAt }) => nextAttemptAt,
);
const unanswered = world.notifier.answers.filter(({ status }) => status !== 200);
for (const each of [...errors, ...unanswered, ...findings]) console.error(each);
atMost('Errors', errors.length + unanswered.length, 0);
atMost('Buyers without exactly one month of cover', BUYERS - paidOnce.length, 0);
atMost('E-mails not sent', unsent.length, 0);
atMost('Differences found by verify', findings.length, 0);

await removeProject(stage);
callables.close();
await world.close();
