// The medical review of a holder's entry, which can end a policy that is already paid for.
import { ok, strictEqual } from 'node:assert';
import { SampleReview } from '@cobijo/dev/stage/entry-review';
import { collections } from '@cobijo/domain/registry/collections';
import { HOLDER } from '@cobijo/domain/people/members/relative';
import { recordsIn } from '../records';
import { buyerOf, NOTE, todayIn, type Buyer, type StepKind, type World } from './world';

type Play = (world: World, review: SampleReview, buyer: Buyer) => Promise<unknown>;

/** A review that was last saved as waiting for that side. Its deadline may have passed since. */
const onTurnOf = (turn: 'member' | 'reviewer', weight: number, play: Play): StepKind => ({
  weight,
  async plan(world) {
    const filter = { turn, personId: HOLDER };
    const waiting = await recordsIn(world.sandbox.stage, collections.entryReviews, filter);
    // In the buyers' order, since what the dice pick must not depend on random ids.
    const saved = world.dice.recent(
      world.buyers.flatMap((buyer) => waiting.filter((each) => buyerOf(world, each) === buyer)),
    );
    if (!saved) return null;
    const buyer = buyerOf(world, saved);
    const review = new SampleReview(buyer.customer, saved);
    return { label: `${buyer.name}, term ${saved.termId}`, run: () => play(world, review, buyer) };
  },
});

async function endingEntry(world: World, buyer: Buyer, end: () => Promise<unknown>) {
  if (buyer.order) buyer.order.asOf = null;
  await end();
  const { ending } = (await buyer.customer.member()).terms.at(-1)!;
  strictEqual(ending?.reason, 'not-admitted', `${buyer.name} was not admitted, and keeps a policy`);
  ok(ending.endsOn <= todayIn(world), `${buyer.name}'s policy ends after today`);
}

export const REVIEW_STEPS: Record<string, StepKind> = {
  'accept an entry': onTurnOf('reviewer', 1, (world, review) =>
    review.decide('accept', '', world.admin),
  ),
  'propose an exclusion': onTurnOf('reviewer', 3, (world, review) =>
    review.decide('propose-exclusion', NOTE, world.admin),
  ),
  'decline an entry': onTurnOf('reviewer', 1, (world, review, buyer) =>
    endingEntry(world, buyer, () => review.decide('decline', NOTE, world.admin)),
  ),
  'accept an exclusion': onTurnOf('member', 3, (_, review) => review.answer('accept-exclusion')),
  'refuse an exclusion': onTurnOf('member', 2, (world, review, buyer) =>
    endingEntry(world, buyer, () => review.answer('leave')),
  ),
};
