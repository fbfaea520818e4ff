import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import type { Order } from '@cobijo/domain/billing/orders/records';
import { coverOn } from '@cobijo/domain/cover/cover-on-day';
import { HOLDER } from '@cobijo/domain/people/members/relative';
import { daysAfter, monthsAfter, stretchesOf, walk, type Policy } from './model-cover';
import { ledgerOf, memberOf, todayIn, type Books, type Buyer, type World } from './world';

/** The money buys whole premiums, each at a price that the plan has had. */
function monthsBoughtBy({ model }: World, { tariff }: Buyer, entry: LedgerEntry): number {
  const prices = model.prices.known(tariff.months);
  const [fewest = 0, most = 0] = [Math.max(...prices), Math.min(...prices)].map((price) =>
    Math.max(1, Math.floor(entry.amount / price)),
  );
  const count = entry.periods.length;
  ok(fewest <= count && count <= most, `${entry.id} buys ${count} premiums with ${entry.amount}`);
  return count * tariff.months;
}

/** The first payment's day. It moves only when that payment is corrected. */
function firstDayPaid(payments: LedgerEntry[]): string {
  const [first] = payments;
  const at = payments.findLastIndex((each) => correctedBy([each]).includes(first!.id));
  const known = payments.slice(0, Math.max(0, at) + 1);
  const left = known.filter(({ id }) => !correctedBy(known).includes(id));
  return left.map(({ paidOn }) => paidOn).sort()[0]!;
}

const correctedBy = (payments: LedgerEntry[]) =>
  payments.flatMap((each) => (each.kind === 'reversal' ? [] : (each.corrects ?? [])));

/**
 * The buyer's policies by the model's own tariff. The ledger only says which money counts and from
 * when, which `checkMoney` holds against the outside world.
 */
function policiesOf(world: World, buyer: Buyer): Policy[] {
  const ledger = ledgerOf(world, buyer);
  return memberOf(world, buyer).terms.map(({ id: termId, declarationId, ending }) => {
    const payments = ledger.filter((each) => each.termId === termId && each.kind !== 'reversal');
    const premiums = payments
      .filter(({ id }) => !correctedBy(payments).includes(id))
      .map((payment) => {
        const { id, paidOn } = payment;
        const ends = [
          ledger.find((each) => each.id === `${id}-reversal`),
          // Entered again under its true day, the same money counts from then in its new entry.
          payments.find((each) => each.kind === 'payment' && each.replaces === id),
        ];
        return {
          months: monthsBoughtBy(world, buyer, payment),
          paidOn,
          takenBackOn: ends.flatMap((each) => each?.paidOn ?? []).sort()[0] ?? null,
        };
      });
    const declaredOn = world.model.declarationDays.get(declarationId ?? '');
    ok(declaredOn && premiums[0], `${buyer.name} has a term with no declaration or no payment`);
    const anchor = [declaredOn, firstDayPaid(payments)].sort()[1]!;
    const isWithdrawn = ending?.reason === 'withdrawal' || ending?.reason === 'not-admitted';
    return { anchor, endsOn: ending?.endsOn ?? null, isWithdrawn, premiums };
  });
}

function runningPolicy(world: World, buyer: Buyer) {
  const policy = policiesOf(world, buyer).at(-1);
  const life = policy && walk(policy);
  return life && life.overOn > todayIn(world) ? { ...policy, ...life } : null;
}

export const isRunning = (world: World, buyer: Buyer) => runningPolicy(world, buyer) !== null;

/** The day of every premium whose charge date has arrived, or else of the next. */
function daysDue(world: World, buyer: Buyer): string[] {
  const policy = runningPolicy(world, buyer);
  if (!policy) return [todayIn(world)];
  const dayOf = (index: number) =>
    monthsAfter(policy.anchor, policy.months + index * buyer.tariff.months);
  const days = [dayOf(0)];
  while (dayOf(days.length) <= todayIn(world)) days.push(dayOf(days.length));
  return days;
}

/** At the list's prices, which a member may not have to pay yet. */
export const amountDue = (world: World, buyer: Buyer) =>
  daysDue(world, buyer).reduce(
    (sum, day) => sum + world.model.prices.on(day, buyer.tariff.months),
    0,
  );

/** An order asks for the premiums due, at no more than their price, and paying it gives cover. */
export function checkOrder(world: World, buyer: Buyer, { periods, total }: Order): void {
  const { months } = buyer.tariff;
  const { prices } = world.model;
  const days = daysDue(world, buyer);
  strictEqual(periods.length, days.length, 'The order has another number of premiums');
  strictEqual(
    total,
    periods.reduce((sum, { price }) => sum + price, 0),
  );
  periods.forEach(({ price }, at) => {
    const isFair = prices.known(months).includes(price) && price <= prices.on(days[at]!, months);
    ok(isFair, `The order asks ${price} for the premium of ${days[at]}`);
  });
  const policy = runningPolicy(world, buyer);
  if (!policy) return;
  ok(!policy.endsOn, `${buyer.name} has cancelled, and is asked for money`);
  const paid = { months: months * days.length, paidOn: todayIn(world), takenBackOn: null };
  const { covered } = walk({ ...policy, premiums: [...policy.premiums, paid] });
  ok(covered.length > policy.covered.length, `${buyer.name} is asked for money that buys nothing`);
}

export function checkNoReminderAfterEnding(before: Books, after: Books): void {
  for (const { id, terms, lastReminder } of after.members) {
    const was = before.members.find((each) => each.id === id);
    if (terms.at(-1)?.ending && was?.terms.at(-1)?.ending)
      strictEqual(lastReminder, was.lastReminder, 'A member who has cancelled is reminded to pay');
  }
}

/** From today on, a relative is covered exactly when the policy that they joined is. */
function checkRelatives(world: World, buyer: Buyer): void {
  const history = { ...memberOf(world, buyer), ledger: ledgerOf(world, buyer) };
  for (const { id, termId, endsOn } of buyer.relatives) {
    const { covered } = walk(policiesOf(world, buyer)[termId - 1]!);
    for (const day of [0, 35].map((ahead) => daysAfter(todayIn(world), ahead))) {
      const isCovered = covered.includes(day) && !(endsOn && endsOn <= day);
      const message = `The answer for ${buyer.name}'s relative on ${day} is not the model's`;
      strictEqual(coverOn(history, id, day).isCovered, isCovered, message);
    }
  }
}

/** Asks the product about each day on which the model's answer changes, and about one long ago. */
function checkAnswersByDay(world: World, buyer: Buyer): void {
  const stretches = policiesOf(world, buyer).flatMap((policy, index) =>
    stretchesOf(walk(policy).covered).map((stretch) => {
      const [from = '', through = ''] = stretch.split('…');
      return { from, through, termId: index + 1, enteredOn: policy.anchor };
    }),
  );
  const history = { ...memberOf(world, buyer), ledger: ledgerOf(world, buyer) };
  const edges = stretches.flatMap(({ from, through }) => [
    daysAfter(from, -1),
    from,
    through,
    daysAfter(through, 1),
  ]);
  for (const day of ['2020-01-01', ...edges]) {
    const paidFor = stretches.findLast(({ from, through }) => from <= day && day <= through);
    const cover = coverOn(history, HOLDER, day);
    deepStrictEqual(
      cover.isCovered
        ? [cover.term.id, cover.plan.planId, cover.enteredOn, cover.coveredSince]
        : null,
      paidFor ? [paidFor.termId, buyer.tariff.planId, paidFor.enteredOn, paidFor.from] : null,
      `The answer for ${buyer.name} on ${day} is not the model's`,
    );
  }
}

export function checkCover(world: World, buyer: Buyer): void {
  const days = policiesOf(world, buyer).flatMap((policy) => {
    const { covered, overOn } = walk(policy);
    const lastUsefulDay = daysAfter(overOn, policy.isWithdrawn ? 0 : -1);
    const wasted = policy.premiums.find(
      ({ paidOn, takenBackOn }) => !takenBackOn && paidOn > lastUsefulDay,
    );
    ok(
      !wasted,
      `Money without cover: ${buyer.name} paid on ${wasted?.paidOn} for a term that is over`,
    );
    return covered;
  });
  const { covered } = memberOf(world, buyer).membership;
  const stored = covered.map(({ from, through }) => `${from}…${through}`);
  const expected = stretchesOf(days);
  deepStrictEqual(
    stored,
    expected,
    `${buyer.name} is covered ${stored.join()}, and paid for ${expected.join()}`,
  );
  checkAnswersByDay(world, buyer);
  checkRelatives(world, buyer);
}
