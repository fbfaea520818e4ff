import { quote } from '@cobijo/domain/billing/orders/quote';
import type { PlanChoice } from '@cobijo/domain/catalogue/prices';
import { IMPORTED_FORM } from '@cobijo/domain/cover/declarations/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { billingPaidBy } from '@cobijo/domain/previous-system/import/opening';
import type { ImportedMember } from '@cobijo/domain/previous-system/import/operations';
import { collections } from '@cobijo/domain/registry/collections';
import type { StoredFile } from '@cobijo/domain/shared/files/stored-file';
import { updateMember } from '../../core/stores/member-store';
import { loadOwnOrder } from '../../core/stores/order-store';
import { loadPriceList } from '../../core/stores/price-list';
import { openOrder } from '../../features/billing/orders/open-order';
import { addTransfer } from '../../features/billing/transfers/add-transfer';
import type { Change } from '../../platform/change';
import type { Context } from '../../platform/context';
import { writeFile } from '../../platform/files/bucket';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import { sha256 } from '../../platform/random';
import { stored } from '../../platform/store';

const DECLARATION_ID = 'imported';

/** Approving a first payment takes a declaration on file. This stands for the one handed in before. */
export async function storeDeclarationNote(
  context: Context,
  uid: string,
  row: ImportedMember,
): Promise<StoredFile | null> {
  if (row.transfers.length === 0 || row.declarationLink === null) return null;
  const { renderDeclarationNote } =
    await import('../../features/cover/declarations/render-declaration-note');
  const bytes = await renderDeclarationNote(row, context.today);
  const file = { contentType: 'application/pdf', size: bytes.length, sha256: sha256(bytes) };
  await writeFile(context, storagePaths.declaration(uid, file.sha256), bytes, file.contentType);
  return file;
}

/** Puts the row's transfers in review, as if reported on their day, and e-mails nobody. */
export async function awaitTransfers(
  change: Change,
  payer: Member,
  { transfers, enteredOn }: ImportedMember,
  choice: PlanChoice,
  note: StoredFile | null,
): Promise<void> {
  const [first] = transfers;
  if (!first) return;
  let { declaration } = payer;
  if (note) {
    const declaredOn = first.paidOn;
    declaration = { id: DECLARATION_ID, declaredOn, ...(enteredOn && { enteredOn }) };
    change.create(collections.declarations(payer.id), {
      ...stored(DECLARATION_ID),
      ...note,
      person: 'holder',
      formVersion: IMPORTED_FORM,
      declaredOn,
      declaredAt: change.at,
    });
  }
  const prices = await loadPriceList(change.context);
  const billing = billingPaidBy(first, choice, prices) ?? choice.billing;
  const due = quote(payer.membership, { ...choice, billing }, prices, first.paidOn);
  if (!due) throw new Error('A member with no term always has a premium to pay');
  const member = await updateMember(change, payer.id, { declaration });
  const { id: orderId } = await openOrder(change, member, due);
  for (const transfer of transfers) {
    const order = await loadOwnOrder(change, member, orderId);
    await addTransfer(change, member, order, {
      ...transfer,
      reportedOn: transfer.paidOn,
      receipt: null,
    });
  }
}
