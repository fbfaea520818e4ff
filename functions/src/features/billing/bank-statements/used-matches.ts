import { usedMatch } from '@cobijo/domain/billing/bank-statements/match-credit';
import type { StatementRow } from '@cobijo/domain/billing/bank-statements/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Reader } from '../../../core/stores/statement-reader';

/** Reads what has become of the held money of some rows, and gives a way to word each row. */
export async function loadUsedMatches(reader: Reader, rows: readonly StatementRow[]) {
  const heldIds = rows.flatMap(({ holdReason, paymentId }) => (holdReason && paymentId) ?? []);
  const held = await reader.getAll(heldIds.map(collections.heldPayments.doc));
  return (row: StatementRow) => usedMatch(row, held.find(({ id }) => id === row.paymentId)?.status);
}

export const loadUsedMatch = async (reader: Reader, row: StatementRow) =>
  (await loadUsedMatches(reader, [row]))(row);
