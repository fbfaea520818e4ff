// Claims, made whether or not there is cover, and decided in time or not.
import { randomUUID } from 'node:crypto';
import { SampleClaim } from '@cobijo/dev/stage/claims';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { isRunning } from './check-cover';
import { daysAfter } from './model-cover';
import {
  asAdmin,
  NOTE,
  todayIn,
  type Buyer,
  type ReportedClaim,
  type StepKind,
  type World,
} from './world';

/** A fracture has no waiting period, so it can pay from a policy's first day. */
const KINDS = [
  { benefit: 'fracture', days: 0, pesos: 12_000_000 },
  { benefit: 'daily-allowance', days: 9, pesos: 3_000_000 },
] as const;
type Kind = (typeof KINDS)[number];

async function report(world: World, { customer }: Buyer, { benefit, days }: Kind) {
  const reportedOn = todayIn(world);
  const sample = await SampleClaim.report(customer, {
    benefit,
    eventOn: daysAfter(reportedOn, -days),
  });
  const claim = { sample, reportedOn, isExtended: false, references: new Set<string>() };
  world.claims.push(claim);
  await sample.givePayee();
  return claim;
}

/** Both calls end before either's refusal is passed on, so the checks meet nothing under way. */
async function atOnce(calls: Promise<unknown>[]): Promise<void> {
  const failures = (await Promise.allSettled(calls)).filter((each) => each.status === 'rejected');
  const fault = failures.find(({ reason }) => !(reason instanceof Refusal));
  if (fault ?? failures.length === calls.length) throw (fault ?? failures[0])!.reason;
}

const onRecent = (
  weight: number,
  run: (world: World, claim: ReportedClaim) => Promise<unknown>,
): StepKind => ({
  weight,
  canRace: true,
  plan(world) {
    const claim = world.dice.recent(world.claims);
    return claim
      ? { label: `claim ${world.claims.indexOf(claim)}`, run: () => run(world, claim) }
      : null;
  },
});

export const CLAIM_STEPS: Record<string, StepKind> = {
  'report a claim': {
    weight: 2,
    plan(world) {
      const [buyer, kind] = [world.dice.pick(world.buyers), world.dice.pick<Kind>(KINDS)];
      return { label: `${buyer.name}, ${kind.benefit}`, run: () => report(world, buyer, kind) };
    },
  },
  // Each amount fits the limit alone, and the two together do not.
  'accept two claims at once': {
    weight: 5,
    plan(world) {
      const buyer = world.dice.recent(world.buyers.filter((each) => isRunning(world, each)));
      const kind = world.dice.oneIn(3) ? KINDS[1] : KINDS[0];
      if (!buyer) return null;
      async function run() {
        const pair = [await report(world, buyer, kind), await report(world, buyer, kind)];
        await atOnce(pair.map(({ sample }) => sample.accept(kind.pesos * 100, world.admin)));
      }
      return { label: `${buyer.name}, ${kind.benefit}`, run };
    },
  },
  'accept a claim': onRecent(2, (world, { sample }) => sample.accept(undefined, world.admin)),
  'reject a claim': onRecent(2, (world, { sample }) => sample.reject(NOTE, world.admin)),
  'ask for proof': onRecent(2, async (world, claim) => {
    await claim.sample.requestProof([], world.admin);
    claim.isExtended = true;
  }),
  'pay a claim from two desks': {
    weight: 5,
    async plan(world) {
      const accepted = await Promise.all(world.claims.map(({ sample }) => sample.read()));
      const claim = world.dice.recent(world.claims.filter((_, at) => accepted[at]!.amount));
      if (!claim) return null;
      async function pay(reference: string) {
        const payoutId = claim!.sample.payoutId();
        await asAdmin(world, 'markPayoutPaid', { payoutId, paidOn: todayIn(world), reference });
        claim!.references.add(reference);
        world.model.bankDebits.set(reference, (await claim!.sample.read()).amount!);
      }
      const run = () => atOnce([pay(randomUUID()), pay(randomUUID())]);
      return { label: `claim ${world.claims.indexOf(claim)}`, run };
    },
  },
};
