// The figures are those of docs/claims.md for Salud Esencial, written out so as to be a second opinion.
import { ok, strictEqual } from 'node:assert';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import { collections } from '@cobijo/domain/registry/collections';
import { recordsIn } from '../records';
import { daysAfter } from './model-cover';
import { todayIn, type World } from './world';

const YEARLY_LIMIT = 2_000_000_000;
const DAILY_LIMIT = 30_000_000;
const DAYS_A_YEAR = 90;

const sum = (amounts: number[]) => amounts.reduce((total, each) => total + each, 0);

/** A claim counts in the year that the product put it in, since a corrected payment can move years. */
function checkLimits(claims: Claim[]): void {
  for (const { memberId, benefit, assessment } of claims) {
    const { policyYear, termId } = assessment;
    const same = claims.filter((each) => each.memberId === memberId && each.benefit === benefit);
    const days = same.flatMap(({ instalments }) => instalments.flatMap((each) => each.days));
    strictEqual(new Set(days).size, days.length, 'A day in hospital was accepted twice');
    if (!policyYear) continue;
    const accepted = same
      .filter((each) => each.assessment.termId === termId)
      .filter(({ eventOn }) => policyYear.from <= eventOn && eventOn <= policyYear.through)
      .flatMap(({ instalments }) => instalments);
    const dayCount = sum(accepted.map((each) => each.days.length));
    const limit = benefit === 'fracture' ? YEARLY_LIMIT : dayCount * DAILY_LIMIT;
    ok(dayCount <= DAYS_A_YEAR, `${dayCount} days were accepted in one year`);
    ok(
      sum(accepted.map(({ amount }) => amount)) <= limit,
      `Claims for ${benefit} passed the limit`,
    );
  }
}

/** No limit is passed, nothing is paid twice, and no claim outlives its deadline undecided. */
export async function checkClaims(world: World, isSettled: boolean): Promise<void> {
  if (world.claims.length === 0) return;
  const { stage } = world.sandbox;
  const [claims, payouts] = await Promise.all([
    recordsIn(stage, collections.claims),
    recordsIn(stage, collections.payouts),
  ]);
  checkLimits(claims);
  for (const { sample, reportedOn, isExtended, references } of world.claims) {
    const { number, amount, status, steps } = claims.find(({ id }) => id === sample.id)!;
    const own = payouts.filter(({ source }) => source.id === sample.id);
    strictEqual(sum(own.map((payout) => payout.amount)), amount ?? 0, `${number} owes another sum`);
    ok(references.size <= 1, `${number} was paid twice`);
    strictEqual(status === 'paid', references.size === 1, `${number} is wrongly ${status}`);

    const lastDay = daysAfter(reportedOn, isExtended ? 45 : 15);
    for (const { kind, on } of steps) {
      if (kind === 'rejected' || kind === 'accepted')
        ok(on <= lastDay, `${number} was decided late`);
      if (kind === 'accepted-by-silence')
        strictEqual(on, daysAfter(lastDay, 1), `Silence accepted ${number} on another day`);
    }
    if (isSettled && todayIn(world) > lastDay)
      ok(!['reported', 'awaiting-proof'].includes(status), `${number} outlived its deadline`);
  }
}
