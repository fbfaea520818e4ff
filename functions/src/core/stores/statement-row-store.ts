import {
  possibleFingerprintsOf,
  recordedFingerprintOf,
} from '@cobijo/domain/billing/bank-statements/find-record';
import type { StatementRow } from '@cobijo/domain/billing/bank-statements/records';
import type { Credit } from '@cobijo/domain/billing/bank-statements/types';
import { referenceKeyOf } from '@cobijo/domain/billing/transfers/bank-reference';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import type { Change } from '../../platform/change';
import { sha256 } from '../../platform/random';
import { stored } from '../../platform/store';
import { lockingReader, type Reader } from './statement-reader';
import { followPayment } from '../journal/follow-money';

/** Where a credit is recorded, or would be. */
export interface Slot {
  id: string;
  credit: Credit;
  row: StatementRow | null;
}

const idOf = (fingerprint: string) => sha256(fingerprint).slice(0, 32);

/** Reads the records of several credits at once, and gives a way to find each one's. */
export async function loadSlots(reader: Reader, credits: readonly Credit[]) {
  const wanted = new Set(credits.flatMap(possibleFingerprintsOf));
  const found = await reader.getAll([...wanted].map(idOf).map(collections.statementRows.doc));
  const rows = new Map(found.map((row) => [row.id, row]));
  return (credit: Credit): Slot => {
    const id = idOf(recordedFingerprintOf(credit, (fingerprint) => rows.get(idOf(fingerprint))));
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
export function recordRow(change: Change, slot: Slot, settlement: RowResult) {
  // Former readings name the payers of other rows.
  const { formerly: _, ...credit } = slot.credit;
  const row: StatementRow = {
    ...stored(slot.id),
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
  if (row.outcome === 'held' && row.paymentId) followPayment(change, row.paymentId);
  change.audit('statement-row-freed', row.holder?.id ?? null, auditDetails(row));
}

/** A payment that was a mistake no longer accounts for the bank's credit. */
export async function freeRowOfPayment(change: Change, paymentId: string): Promise<void> {
  for (const row of await change.list(queries.rowsOfPayments([paymentId]))) freeRow(change, row);
}
