import type { Term } from '../../membership/types';
import { reversalIdOf, type LedgerEntry } from './records';

function amountProblem({ kind, amount }: LedgerEntry): string | null {
  if (!Number.isSafeInteger(amount)) return 'its amount is not in whole centavos';
  if (kind === 'opening' && amount !== 0) return 'it is an opening entry with an amount';
  return kind === 'payment' && amount <= 0 ? 'it is a payment of nothing' : null;
}

function reversalProblem(entry: LedgerEntry, ledger: readonly LedgerEntry[]): string | null {
  if (entry.kind !== 'reversal') return null;
  const payment = ledger.find(({ id }) => id === entry.reverses);
  if (!payment) return `it reverses ${entry.reverses}, which is missing`;
  const mirrors =
    entry.id === reversalIdOf(payment.id) &&
    entry.amount === 0 - payment.amount &&
    entry.termId === payment.termId &&
    entry.producerId === payment.producerId &&
    entry.commissionRate === payment.commissionRate;
  return mirrors ? null : `it does not mirror ${payment.id}`;
}

/** A correction takes the payments that it names out of the replay, so none may still hold money. */
function correctionProblem(entry: LedgerEntry, ledger: readonly LedgerEntry[]): string | null {
  if (entry.kind === 'reversal') return null;
  const unreversed = entry.corrects?.find(
    (id) => !ledger.some((each) => each.id === reversalIdOf(id) && each.termId === entry.termId),
  );
  return unreversed ? `it corrects ${unreversed}, which its term has not reversed` : null;
}

/** What is wrong with one entry. `ledger` need hold no more than the payment that it reverses. */
export const entryProblem = (entry: LedgerEntry, ledger: readonly LedgerEntry[]): string | null =>
  amountProblem(entry) ?? reversalProblem(entry, ledger);

/** What makes one member's ledger unfit to replay. No program can tell which side is right. */
export function ledgerProblems(
  terms: readonly Term[],
  ledger: readonly LedgerEntry[],
  listedIds: readonly string[],
): string[] {
  const lost = listedIds.filter((id) => !ledger.some((entry) => entry.id === id));
  const unpaid = terms.filter(({ id }) => !ledger.some(({ termId }) => termId === id));
  return [
    ...lost.map((id) => `its ledger entry ${id} is missing`),
    ...unpaid.map(({ id }) => `its term ${id} has no ledger entry`),
    ...ledger.flatMap((entry) => {
      const hasTerm = terms.some(({ id }) => id === entry.termId);
      const problem = hasTerm
        ? (entryProblem(entry, ledger) ?? correctionProblem(entry, ledger))
        : `it names term ${entry.termId}, which is missing`;
      return problem ? [`its ledger entry ${entry.id} is wrong: ${problem}`] : [];
    }),
  ];
}
