import { fingerprintFor, fingerprintsOf } from '@cobijo/domain/billing/bank-statements/fingerprint';
import type { StatementRow } from '@cobijo/domain/billing/bank-statements/records';
import type { Credit } from '@cobijo/domain/billing/bank-statements/types';
import { referenceKeyOf } from '@cobijo/domain/billing/transfers/bank-reference';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import type { Change } from '../../platform/change';
import { sha256 } from '../../platform/random';
import { stored } from '../../platform/store';
import { lockingReader, type Reader } from './statement-reader';

/** Where a credit is recorded, or would be. */
export interface Slot {
  id: string;
  credit: Credit;
  row: StatementRow | null;
}

function idsOf(credit: Credit) {
  const { byReference, byText } = fingerprintsOf(credit);
  return { byReference: sha256(byReference).slice(0, 32), byText: sha256(byText).slice(0, 32) };
}

/** Reads the records of several credits at once, and gives a way to find each one's. */
export async function loadSlots(reader: Reader, credits: readonly Credit[]) {
  const wanted = new Set(credits.map(idsOf).flatMap((ids) => [ids.byReference, ids.byText]));
  const found = await reader.getAll([...wanted].map(collections.statementRows.doc));
  const rows = new Map(found.map((row) => [row.id, row]));
  return (credit: Credit): Slot => {
    const ids = idsOf(credit);
    const recorded = {
      byReference: rows.get(ids.byReference)?.credit,
      byText: rows.get(ids.byText)?.credit,
    };
    const id = ids[fingerprintFor(credit, recorded)];
    return { id, credit, row: rows.get(id) ?? null };
  };
}

export const loadSlot = async (change: Change, credit: Credit) =>
  (await loadSlots(lockingReader(change), [credit]))(credit);

export type RowResult = Pick<StatementRow, 'outcome' | 'holder' | 'paymentId' | 'holdReason'>;

const auditDetails = ({ id, credit, paymentId }: StatementRow) => ({
  rowId: id,
  paidOn: credit.day,
  amount: credit.amount,
  bankReference: credit.reference,
  paymentId,
});

/** Created and never set, so that two transactions cannot both use one credit. */
export function recordRow(change: Change, { id, credit }: Slot, settlement: RowResult) {
  const row: StatementRow = {
    ...stored(id),
    credit,
    referenceKey: referenceKeyOf(credit.reference),
    ...settlement,
    settledAt: change.at,
    settledOn: change.today,
  };
  change.create(collections.statementRows, row);
  change.audit(`statement-row-${row.outcome}`, row.holder?.id ?? null, auditDetails(row));
  return row;
}

export function freeRow(change: Change, row: StatementRow): void {
  change.delete(collections.statementRows.doc(row.id));
  change.audit('statement-row-freed', row.holder?.id ?? null, auditDetails(row));
}

/** A payment that was a mistake no longer accounts for the bank's credit. */
export async function freeRowOfPayment(change: Change, paymentId: string): Promise<void> {
  for (const row of await change.list(queries.rowsOfPayments([paymentId]))) freeRow(change, row);
}
