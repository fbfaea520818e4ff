import { reversalIdOf, type LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import { paymentIdOf, transferIdOf } from '@cobijo/domain/billing/transfers/ledger-ids';
import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import { collections } from '@cobijo/domain/registry/collections';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import { checkFile } from './check-file';
import type { Review } from './review';

/** An approval is money in the ledger or on hold, and no other verdict leaves any counting. */
export async function checkTransfer(review: Review, transfer: Transfer, ledger: LedgerEntry[]) {
  const path = collections.transfers.doc(transfer.id);
  const ids = new Set(ledger.map(({ id }) => id));
  const approvedId = transfer.status === 'aprobada' ? paymentIdOf(transfer) : null;

  if (approvedId && !ids.has(approvedId)) {
    if (!(await review.change.get(collections.heldPayments.doc(approvedId))))
      review.fault(path, 'is approved, and its money is neither in the ledger nor held');
  }
  for (const id of ids) {
    if (transferIdOf(id) === transfer.id && id !== approvedId && !ids.has(reversalIdOf(id)))
      review.fault(path, `has no approval for ${id}, which still counts`);
  }
  const { receipt, memberId } = transfer;
  if (receipt)
    await checkFile(review, path, storagePaths.receipt(memberId, receipt.sha256), receipt.size);
}
