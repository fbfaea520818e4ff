import { deepStrictEqual, ok } from 'node:assert';
import { coverOn } from '@cobijo/domain/cover/cover-on-day';
import { HOLDER } from '@cobijo/domain/people/members/relative';
import { daysAfter, monthsAfter, stretchesOf, walk, type Policy } from './model-cover';
import { ledgerOf, todayIn, type Buyer, type World } from './world';

const memberOf = ({ books }: World, { customer }: Buyer) =>
  books.members.find(({ id }) => id === customer.uid)!;

/**
 * The buyer's policies by the model's own tariff. The ledger only says which money counts and from
 * when, which `checkMoney` holds against the outside world.
 */
function policiesOf(world: World, buyer: Buyer): Policy[] {
  const ledger = ledgerOf(world, buyer);
  const { price, months } = buyer.tariff;
  return memberOf(world, buyer).terms.map(({ id: termId, declarationId, ending }) => {
    const payments = ledger.filter((each) => each.termId === termId && each.kind !== 'reversal');
    const premiums = payments.map(({ id, amount, paidOn }) => {
      const ends = [
        ledger.find((each) => each.id === `${id}-reversal`),
        // Entered again under its true day, the same money counts from then in its new entry.
        payments.find((each) => each.kind === 'payment' && each.replaces === id),
      ];
      return {
        months: months * Math.max(1, Math.floor(amount / price)),
        paidOn,
        takenBackOn: ends.flatMap((each) => each?.paidOn ?? []).sort()[0] ?? null,
      };
    });
    const declaredOn = world.model.declarationDays.get(declarationId ?? '');
    ok(declaredOn && premiums[0], `${buyer.name} has a term with no declaration or no payment`);
    const anchor = [declaredOn, premiums[0].paidOn].sort()[1]!;
    return { anchor, endsOn: ending?.endsOn ?? null, premiums };
  });
}

function runningPolicy(world: World, buyer: Buyer) {
  const policy = policiesOf(world, buyer).at(-1);
  const life = policy && walk(policy);
  return life && life.overOn > todayIn(world) ? { ...policy, ...life } : null;
}

export const isRunning = (world: World, buyer: Buyer) => runningPolicy(world, buyer) !== null;

/** Every premium whose charge date has arrived, or else the next. */
export function amountDue(world: World, buyer: Buyer): number {
  const { price, months } = buyer.tariff;
  const policy = runningPolicy(world, buyer);
  if (!policy) return price;
  const isDue = (index: number) =>
    monthsAfter(policy.anchor, policy.months + index * months) <= todayIn(world);
  let count = 1;
  while (isDue(count)) count++;
  return count * price;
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
    const wasted = policy.premiums.find(
      ({ paidOn, takenBackOn }) => !takenBackOn && paidOn >= overOn,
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
}
