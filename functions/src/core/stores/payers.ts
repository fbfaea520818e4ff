import { dutyProblem, hadHandIn } from '@cobijo/domain/billing/payouts/duties';
import type { Payout } from '@cobijo/domain/billing/payouts/records';
import { may } from '@cobijo/domain/people/staff/permissions';
import { staffRolesOf } from '@cobijo/domain/people/staff/records';
import { queries } from '@cobijo/domain/registry/queries';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { actorIdOf, type Context } from '../../platform/context';
import { list } from '../../platform/store';

const MOST_STAFF = 500;

export async function loadPayers(context: Context): Promise<string[]> {
  const team = await list(context, queries.team(), MOST_STAFF);
  return team.filter((grant) => may(staffRolesOf(grant), 'money.manage')).map(({ id }) => id);
}

/** Says, for any of these payouts, why the caller must leave it to a colleague. */
export async function dutyProblemsAmong(context: Context, payouts: readonly Payout[]) {
  const uid = actorIdOf(context);
  const payers = payouts.some((each) => hadHandIn(each, uid)) ? await loadPayers(context) : [];
  return (payout: Payout) => dutyProblem(payout, uid, payers);
}

export async function checkMayPay(context: Context, payout: Payout): Promise<void> {
  const problem = (await dutyProblemsAmong(context, [payout]))(payout);
  if (problem) throw new Refusal('forbidden', problem);
}
