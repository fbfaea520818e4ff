import { describeUsedReference } from '@cobijo/domain/billing/bank-statements/reference-uses';
import { collections } from '@cobijo/domain/registry/collections';
import type { Change } from '../../../platform/change';
import { queueMail } from '../../../platform/mail/queue-mail';
import { findRecentUses } from './refuse-used-reference';

/**
 * For an approval that could not be warned first. If its reference had been used, this marks the
 * transfer, writes to the company, and says whose payment that was.
 */
export async function flagUsedReference(change: Change, transferId: string) {
  const transfer = await change.get(collections.transfers.doc(transferId));
  if (transfer?.status !== 'aprobada' || transfer.isRepeatConfirmed) return null;
  const used = describeUsedReference(transfer, await findRecentUses(change, transfer));
  if (!used || transfer.isReferenceReused) return used;
  change.set(collections.transfers, { ...transfer, isReferenceReused: true });
  await queueMail(
    change,
    `${transferId}-${transfer.revision}`,
    change.context.settings.emails.admin,
    {
      template: 'transfer-reference-reused',
      memberId: transfer.memberId,
      transferId,
    },
  );
  return used;
}
