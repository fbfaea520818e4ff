// What changes a policy without money: endings, prices and relatives.
import { insureRelative } from '@cobijo/dev/stage/family';
import { isRunning } from './check-cover';
import { daysAfter, monthsAfter } from './model-cover';
import { asAdmin, memberOf, NOTE, todayIn, type Buyer, type StepKind, type World } from './world';

const hasEnding = (world: World, buyer: Buyer) => !!memberOf(world, buyer).terms.at(-1)?.ending;

/** Done by the member or by an admin. It closes the member's open order. */
const toEnding = (
  weight: number,
  needsEnding: boolean,
  byMember: (buyer: Buyer) => Promise<unknown>,
  byAdmin: (world: World, about: { memberId: string; note: string }) => Promise<unknown>,
): StepKind => ({
  weight,
  plan(world) {
    const buyer = world.dice.pick(world.buyers);
    const isAdmin = world.dice.oneIn(2);
    if (needsEnding && !hasEnding(world, buyer)) return null;
    async function run() {
      if (buyer.order) buyer.order.asOf = null;
      await (isAdmin
        ? byAdmin(world, { memberId: buyer.customer.uid, note: NOTE })
        : byMember(buyer));
    }
    return { label: `${buyer.name}, by ${isAdmin ? 'an admin' : 'themselves'}`, run };
  },
});

export const POLICY_STEPS: Record<string, StepKind> = {
  cancel: toEnding(
    1,
    false,
    ({ customer }) => customer.call('makeRequest', { kind: 'cancellation' }),
    (world, about) =>
      asAdmin(world, 'endTerm', { ...about, reason: 'cancellation', day: todayIn(world) }),
  ),
  'take a cancellation back': toEnding(
    3,
    true,
    ({ customer }) => customer.call('revokeCancellation'),
    (world, about) => asAdmin(world, 'revokeEnding', about),
  ),
  'set a price': {
    weight: 1,
    plan(world) {
      const from = daysAfter(todayIn(world), world.dice.pick([0, 1, 10, 40]));
      const pesos = world.dice.pick([45_000, 49_000, 60_000]);
      async function run() {
        const others = { plus: '115000', senior: '195000' };
        await asAdmin(world, 'setPrices', { from, esencial: String(pesos), ...others });
        world.model.prices.set(from, pesos * 100);
      }
      return { label: `${pesos} from ${from}`, run };
    },
  },
  'withdraw a price': {
    weight: 1,
    plan(world) {
      const from = world.dice.recent(world.model.prices.after(todayIn(world)));
      if (!from) return null;
      const run = () =>
        asAdmin(world, 'withdrawPrices', { from }).then(() => world.model.prices.withdraw(from));
      return { label: from, run };
    },
  },
  'add a relative': {
    weight: 4,
    plan(world) {
      const buyer = world.dice.pick(world.buyers);
      if (!isRunning(world, buyer) || buyer.relatives.length >= 2) return null;
      const termId = memberOf(world, buyer).terms.length;
      async function run() {
        const birthDate = monthsAfter(todayIn(world), -24);
        const id = await insureRelative(buyer.customer, { birthDate }, world.admin);
        buyer.relatives.push({ id, termId, endsOn: null });
      }
      return { label: buyer.name, run };
    },
  },
  'remove a relative': {
    weight: 2,
    plan(world) {
      const buyer = world.dice.pick(world.buyers);
      const { name, customer, relatives } = buyer;
      const relative = relatives.find(({ endsOn }) => !endsOn);
      if (!relative || !isRunning(world, buyer)) return null;
      async function run() {
        await customer.call('removeRelative', { relativeId: relative!.id });
        relative!.endsOn = monthsAfter(`${todayIn(world).slice(0, 7)}-01`, 1);
      }
      return { label: name, run };
    },
  },
};
