import { usedReferenceWarning } from '@cobijo/domain/billing/bank-statements/reference-uses';
import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import { repeatRefusal } from '@cobijo/domain/billing/transfers/repeat-check';
import { addMonths } from '@cobijo/domain/shared/calendar/days';
import { findOtherUsesOfReference } from '../../../core/stores/find-by-reference';
import type { Change } from '../../../platform/change';

/** A member may report an old reference under a new day, so this looks well back. */
const MONTHS_BACK = 12;

export const findRecentUses = (change: Change, transfer: Transfer) =>
  findOtherUsesOfReference(change, transfer, addMonths(transfer.reportedOn, -MONTHS_BACK));

/** Its queries lock, so of two admins who approve one reference at once, the second is warned. */
export async function refuseUsedReference(change: Change, transfer: Transfer): Promise<void> {
  const warning = usedReferenceWarning(transfer, await findRecentUses(change, transfer));
  if (warning) throw repeatRefusal(warning);
}
