import { verifyBooks } from '@cobijo/functions/verify/verify-books';
import { Customer } from '../stage/customer';
import { addStaff } from '../stage/staff';
import type { Stage } from '../stage/stage';
import { DEMO_ACCOUNTS } from './accounts';

/** Gives a demo saved by an older release what an operator would, and the accounts added since. */
export async function upgradeDemo(stage: Stage) {
  const { findings } = await verifyBooks(stage.context('system'), { repair: true });
  const { users } = await stage.services.auth.getUsers(
    Object.values(DEMO_ACCOUNTS).map((email) => ({ email })),
  );
  const isMissing = (email: string) => !users.some((user) => user.email === email);
  for (const role of ['treasury', 'support', 'medical'] as const)
    if (isMissing(DEMO_ACCOUNTS[role])) await addStaff(stage, [role], DEMO_ACCOUNTS[role]);
  if (isMissing(DEMO_ACCOUNTS.carer))
    await Customer.carer(stage, { firstName: 'Laura', email: DEMO_ACCOUNTS.carer });
  return findings;
}
