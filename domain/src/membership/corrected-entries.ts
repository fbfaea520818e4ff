import type { LedgerMovement } from './types';

const correctedBy = (entry: LedgerMovement) =>
  entry.kind === 'reversal' ? [] : (entry.corrects ?? []);

/**
 * The entries as they should have been made. A corrected payment and its reversal are left out, and
 * the correction takes that payment's place in the order of purchase, so that plans keep their turn.
 */
export function withoutCorrected<Entry extends LedgerMovement>(entries: readonly Entry[]): Entry[] {
  const corrected = new Set(entries.flatMap(correctedBy));
  return entries
    .filter((entry) => !corrected.has(entry.kind === 'reversal' ? entry.reverses : entry.id))
    .map((entry) => {
      const [firstRecordedAt] = entries
        .filter(({ id }) => correctedBy(entry).includes(id))
        .map(({ recordedAt }) => recordedAt)
        .sort();
      return firstRecordedAt ? { ...entry, recordedAt: firstRecordedAt } : entry;
    });
}
