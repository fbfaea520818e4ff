// Payments that an admin enters by hand, and corrections of their day.
import { ok, strictEqual } from 'node:assert';
import { randomUUID } from 'node:crypto';
import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { isRunning } from './check-cover';
import type { Sum } from './model';
import { daysAfter } from './model-cover';
import { isOfKind, isProviders, isUncounted, standing } from './office-money';
import {
  asAdmin,
  buyerOf,
  ledgerOf,
  memberOf,
  NOTE,
  todayIn,
  type StepKind,
  type World,
} from './world';

/** Sends what the screen sends. The admin confirms a repeat only when the money really is new. */
async function record(
  world: World,
  sum: Omit<Sum, 'days'>,
  paidOn: string,
  channel: string,
  isNew: boolean,
) {
  const { planId, billing } = buyerOf(world, sum).tariff;
  const input = {
    memberId: sum.memberId,
    requestId: randomUUID(),
    planId,
    billing,
    amount: (sum.amount / 100).toFixed(2),
    paidOn,
    channel,
    note: NOTE,
    checksRepeat: true,
  };
  await asAdmin(world, 'recordPayment', input).catch((error: unknown) => {
    if (!isNew || !(error instanceof Refusal) || !error.fields.confirmsRepeat) throw error;
    return asAdmin(world, 'recordPayment', { ...input, confirmsRepeat: true });
  });
}

const officePayments = ({ books }: World) =>
  standing(books.ledger).filter((entry) => !isProviders(entry));

/** Whatever day an admin gives is one on which that money may be said to have arrived. */
function allowDay({ model }: World, entry: LedgerEntry, day: string) {
  for (const sum of [...model.bank, ...model.till].filter(isOfKind(entry)))
    if (sum.days.includes(entry.paidOn)) sum.days.push(day);
}

/** Corrects the day of a recent payment of a running policy, which must stay the same policy. */
const correction = (
  applies: (entry: LedgerEntry) => boolean,
  correct: (world: World, entry: LedgerEntry, paidOn: string) => Promise<unknown>,
): StepKind => ({
  weight: 2,
  plan(world) {
    const buyer = world.dice.pick(world.buyers);
    const entry = ledgerOf(world, buyer).at(-1);
    const isRecent = entry && entry.paidOn >= daysAfter(todayIn(world), -20);
    if (!isRecent || !officePayments(world).includes(entry) || !applies(entry)) return null;
    if (!isRunning(world, buyer) || memberOf(world, buyer).terms.at(-1)?.ending) return null;
    const paidOn = [daysAfter(entry.paidOn, world.dice.pick([-1, 1])), todayIn(world)].sort()[0]!;
    const policies = memberOf(world, buyer).terms.map(({ policyNumber }) => policyNumber);
    async function run() {
      allowDay(world, entry!, paidOn);
      await correct(world, entry!, paidOn);
      const { terms } = await buyer.customer.member();
      const now = terms.map(({ policyNumber }) => policyNumber);
      strictEqual(now.join(), policies.join(), 'A correction changed the policy');
    }
    return { label: `${entry.id} to ${paidOn}`, run };
  },
});

export const RECORDING_STEPS: Record<string, StepKind> = {
  'record cash': {
    weight: 4,
    plan(world) {
      const { dice, model } = world;
      const { name, customer, tariff } = dice.pick(world.buyers);
      const paidOn = daysAfter(todayIn(world), -dice.pick([0, 0, 3, 40]));
      const amount = model.prices.on(paidOn, tariff.months) * dice.pick([1, 1, 1, 2]);
      const cash = { memberId: customer.uid, amount, days: [paidOn] };
      const admins = dice.pick([[true], [true], [false, false]]);
      async function run() {
        const tries = admins.map((isSure) => record(world, cash, paidOn, 'cash', isSure));
        // Cash that the books refuse is handed back.
        const results = await Promise.allSettled(tries);
        if (results.some(({ status }) => status === 'fulfilled')) model.till.push(cash);
        await Promise.all(tries);
      }
      return { label: `${name}, ${amount / 100} on ${paidOn}, by ${admins.length}`, run };
    },
  },
  'record a bank credit': {
    weight: 1,
    plan(world) {
      const waiting = world.model.bank.filter(
        (each) => !each.transferId && isUncounted(world, each),
      );
      const credit = world.dice.recent(waiting);
      if (!credit) return null;
      async function run() {
        await record(world, credit!, credit!.day, 'bank', true);
        credit!.isRecordedByHand = true;
      }
      return { label: credit.reference, run };
    },
  },
  'record a payment that already counts': {
    weight: 2,
    plan(world) {
      const entry = world.dice.recent(officePayments(world));
      if (!entry) return null;
      const run = () => record(world, entry, entry.paidOn, entry.channel ?? 'bank', false);
      return { label: entry.id, run };
    },
  },
  'correct a day': correction(
    () => true,
    (world, { id }, paidOn) =>
      asAdmin(world, 'correctPaymentDay', { paymentId: id, paidOn, note: NOTE }),
  ),
  'annul cash and record it again': correction(
    ({ channel }) => channel === 'cash',
    async (world, entry, paidOn) => {
      // No payment can be recorded while another is in review, so an admin corrects its day instead.
      if ((await buyerOf(world, entry).customer.member()).membership.inReview)
        return asAdmin(world, 'correctPaymentDay', { paymentId: entry.id, paidOn, note: NOTE });
      await asAdmin(world, 'annulPayment', { paymentId: entry.id, reason: 'undone', note: NOTE });
      // A producer gives the client their money back, and the client brings it to the office.
      const taken = world.model.till.filter(isOfKind(entry)).find((each) => each.isWithProducer);
      if (entry.collectedBy) taken!.isWithProducer = false;
      await record(world, entry, paidOn, 'cash', true).catch((error: unknown) => {
        ok(false, `Annulled cash could not be recorded again: ${String(error)}`);
      });
    },
  ),
};
