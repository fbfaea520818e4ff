import { deepStrictEqual } from 'node:assert';
import { isDeepStrictEqual } from 'node:util';
import { collections } from '@cobijo/domain/registry/collections';
import { JOB_NAMES } from '@cobijo/domain/registry/jobs/names';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { verifyBooks } from '@cobijo/functions/verify/verify-books';
import { recordsIn } from '../records';
import { removeProject } from '../stages';
import { ADMIN_STEPS } from './admin-steps';
import { BANK_STEPS, settleEveryCredit } from './bank-steps';
import { BUYER_STEPS } from './buyer-steps';
import { checkBankAndTill } from './check-bank';
import { checkNoReminderAfterEnding, checkCover } from './check-cover';
import { checkClaims } from './check-claims';
import { checkMail } from './check-mail';
import { checkAppendOnly, checkMoney } from './check-money';
import { CLAIM_STEPS } from './claim-steps';
import { dayInBuenosAires, daysAfter, monthsAfter } from './model-cover';
import { openWorld, readBooks } from './open-world';
import { mendEverything, OUTSIDE_STEPS } from './outside-steps';
import { PAYOUT_STEPS } from './payout-steps';
import { POLICY_STEPS } from './policy-steps';
import { checkProducerPay, PRODUCER_STEPS } from './producer-steps';
import { RECORDING_STEPS } from './recording-steps';
import { REFUND_STEPS } from './refund-steps';
import { REPORT_STEPS } from './report-steps';
import { REVIEW_STEPS } from './review-steps';
import { Death, runJob, todayIn, type Step, type World } from './world';
import { checkInsurer } from './check-insurer';
import { checkJournal } from './check-journal';
import { CLOSING_STEPS } from './closing-steps';

const KINDS = Object.entries({
  ...BUYER_STEPS,
  ...REPORT_STEPS,
  ...ADMIN_STEPS,
  ...BANK_STEPS,
  ...RECORDING_STEPS,
  ...POLICY_STEPS,
  ...REVIEW_STEPS,
  ...CLAIM_STEPS,
  ...REFUND_STEPS,
  ...PAYOUT_STEPS,
  ...CLOSING_STEPS,
  ...PRODUCER_STEPS,
  ...OUTSIDE_STEPS,
}).map(([name, kind]) => ({ name, ...kind }));
export const STEP_NAMES = KINDS.map(({ name }) => name);

/** Paying a producer takes a sale, a closing and little cash in hand, which few plain worlds reach. */
const OF_THE_BOOKS = Object.keys({ ...CLOSING_STEPS, ...PAYOUT_STEPS, ...PRODUCER_STEPS });
const LEANING_KINDS = KINDS.map((kind) =>
  OF_THE_BOOKS.includes(kind.name) ? { ...kind, weight: kind.weight * 4 } : kind,
);
const kindsFor = (seed: number) => (seed % 2 === 0 ? LEANING_KINDS : KINDS);

/** One turn in this many is two steps at once. */
const RACE_ODDS = 16;

type Planned = Step & { name: string; isQuiet?: boolean };

/** How often each kind of step went through, and each kind of record came of them. */
export type Tally = Record<string, number>;

async function planOne(world: World, kinds: typeof KINDS): Promise<Planned> {
  const { name, isQuiet, plan } = world.dice.weighted(kinds);
  const step = await plan(world);
  return step ? { ...step, name, isQuiet } : planOne(world, kinds);
}

/** One step; or two at once, which may be the same one, as when a button is pressed twice. */
async function planTurn(world: World, kinds: typeof KINDS): Promise<Planned[]> {
  world.claimed = [];
  if (!world.dice.oneIn(RACE_ODDS)) return [await planOne(world, kinds)];
  const racing = kinds.filter(({ canRace }) => canRace);
  const first = await planOne(world, racing);
  return [first, world.dice.oneIn(3) ? first : await planOne(world, racing)];
}

/** A refusal is an answer, and a death was asked for. Any other error is the product's fault. */
async function outcomeOf({ run }: Step): Promise<string> {
  try {
    await run();
    return 'done';
  } catch (error) {
    if (error instanceof Refusal || error instanceof Death) return error.message;
    throw error;
  }
}

async function check(world: World, isSettled: boolean): Promise<void> {
  const before = world.books;
  world.books = await readBooks(world);
  checkAppendOnly(before, world.books);
  checkMoney(world, isSettled);
  checkBankAndTill(world, isSettled);
  await checkClaims(world, isSettled);
  checkNoReminderAfterEnding(before, world.books);
  if (!isDeepStrictEqual(before, world.books))
    for (const buyer of world.buyers) checkCover(world, buyer);
}

/** The provider's search reaches back 12 months, so only a notification tells of an older payment. */
function repeatOldNotifications(world: World): Promise<void> {
  const { records, notifier } = world.sandbox;
  for (const { id, date_created: createdAt } of records.payments) {
    if (dayInBuenosAires(createdAt) <= monthsAfter(todayIn(world), -12))
      notifier.notify({
        type: 'payment',
        id: String(id),
        action: 'payment.updated',
        reference: 'old',
      });
  }
  return notifier.settled();
}

/** The faults end and a day passes, with the jobs running as they should. Then all must be right. */
async function settle(world: World): Promise<void> {
  const { sandbox } = world;
  world.claimed = [];
  mendEverything(world);
  await sandbox.notifier.release();
  await sandbox.moveTo(daysAfter(todayIn(world), 1));
  await repeatOldNotifications(world);
  await check(world, false);
  await settleEveryCredit(world);
  world.mailHoursAhead += 24;
  for (const job of [...JOB_NAMES, 'mail'] as const) {
    deepStrictEqual(
      (await runJob(world, job)).failures,
      [],
      `The ${job} job failed with no fault on`,
    );
    await sandbox.notifier.settled();
  }
  await check(world, true);
  await checkMail(world);
  await checkJournal(world);
  await checkProducerPay(world);
  await checkInsurer(world);
  const { findings } = await verifyBooks(sandbox.stage.context('system'));
  deepStrictEqual(findings, [], `The books do not verify: ${JSON.stringify(findings)}`);
}

async function recordsMade({ books, sandbox }: World): Promise<string[]> {
  const journal = await recordsIn(sandbox.stage, collections.journal);
  return [
    ...journal.flatMap(({ kind, isLate }) => [
      `journal: ${kind}`,
      ...(isLate ? ['late entry'] : []),
    ]),
    ...books.ledger.map((entry) => `entry: ${'reason' in entry ? entry.reason : entry.method}`),
    ...books.held.map(({ reason }) => `held: ${reason}`),
    ...books.members.flatMap(({ terms }) => terms.slice(1).map(() => 'second term')),
  ];
}

/** Takes at least `steps` random steps in a new world, and adds them to the tally. */
export async function simulate(seed: number, steps: number, tally: Tally = {}): Promise<Tally> {
  const world = await openWorld(seed);
  const count = (name: string) => (tally[name] = (tally[name] ?? 0) + 1);
  const trail: string[] = [];
  let taken = 0;
  try {
    while (taken < steps) {
      const turn = await planTurn(world, kindsFor(seed));
      taken += turn.length;
      world.isRacing = turn.length > 1;
      const labels = turn.map(({ name, label }) => `${name} (${label})`);
      trail.push(`${taken}. ${todayIn(world)} ${labels.join(' WHILE ')}`);
      const outcomes = await Promise.all(turn.map(outcomeOf));
      await world.sandbox.notifier.settled();
      trail.push(`${trail.pop()}: ${outcomes.join('; ')}`);
      turn.forEach(({ name }, at) => count(outcomes[at] === 'done' ? name : 'refused or killed'));
      if (world.isRacing || !turn[0]?.isQuiet) await check(world, false);
    }
    trail.push('The faults end, and a day passes');
    await settle(world);
    (await recordsMade(world)).forEach(count);
    await removeProject(world.sandbox.stage);
    return tally;
  } catch (cause) {
    const heading = `Seed ${seed}, step ${taken}: ${(cause as Error).message}`;
    throw new Error([heading, ...trail, heading].join('\n'), { cause });
  } finally {
    world.oldSite.close();
    await world.sandbox.close();
  }
}
