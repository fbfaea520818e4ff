// A payout that went out in a payment file may be paid by the bank at any moment.
import type { Day, Instant } from '../../shared/calendar/days';
import { formatMoney, sumOf, type Centavos } from '../../shared/money';
import { isSameAccount, withAccount, withAmount } from './amend';
import type { BatchLine, Payout, PayoutBatch } from './records';

export const MAX_BATCH = 100;
const LINE_DIGITS = 3;

export const batchCodeOf = (reference: string) => reference.slice(0, -LINE_DIGITS);

/** Why a payout cannot go in a new file, or null if it can. */
export function filingProblem({ status, filed, account, isUnderReview }: Payout): string | null {
  if (status !== 'due') return status === 'paid' ? 'Ya figura pagado.' : 'Fue anulado.';
  if (filed) return `Ya salió en el lote ${batchCodeOf(filed.reference)}.`;
  if (isUnderReview) return 'Está en revisión.';
  return account ? null : 'Falta la cuenta de destino.';
}

export function fileIn(
  payout: Payout,
  batch: { id: string; code: string; on: Day },
  index: number,
): Payout {
  const { amount, account } = payout;
  const reference = batch.code + String(index + 1).padStart(LINE_DIGITS, '0');
  return { ...payout, filed: { batchId: batch.id, reference, on: batch.on, amount, account } };
}

/** The payout once treasury says that the bank never got its line. */
export function outOfFile({ filed, ...payout }: Payout, at: Instant): Payout {
  const released = { ...payout, revision: payout.revision + 1 };
  if (payout.amount > 0) return released;
  return { ...withAmount(released, 0, at), amount: filed?.amount ?? 0 };
}

/**
 * The same, when the bank would not take the line's account. A refund's is asked for again. Any
 * other belongs to its source, so it stays, marked.
 */
export function rejectedFromFile(payout: Payout, at: Instant): Payout {
  const released = outOfFile(payout, at);
  if (!isSameAccount(payout.account, payout.filed?.account ?? null)) return released;
  return payout.source.kind === 'refund'
    ? withAccount(released, null)
    : { ...released, hasAccountFailed: true };
}

/** What the bank would send. */
export const amountToSend = ({ filed, amount }: Payout): Centavos => filed?.amount ?? amount;

/** How an unpaid payout differs from its line in a file, in words for treasury. */
export function changeSinceFiled({ status, filed, amount, account }: Payout): string | null {
  if (status !== 'due' || !filed) return null;
  const sent = `Salió en el lote ${batchCodeOf(filed.reference)} por ${formatMoney(filed.amount)}`;
  if (amount === 0) return `${sent}, y ya no se debe`;
  if (amount !== filed.amount) return `${sent}, y ahora se deben ${formatMoney(amount)}`;
  return isSameAccount(account, filed.account) ? null : `${sent}, y después cambió la cuenta`;
}

/** Why a filed payout's line must not go to the bank as it stands, or null. */
export const sendingProblem = (payout: Payout): string | null =>
  changeSinceFiled(payout) ?? (payout.isUnderReview ? 'Está en revisión' : null);

export const linesIn = ({ lines }: PayoutBatch, ...states: BatchLine['state'][]) =>
  lines.filter(({ state }) => states.includes(state));

export const totalOfLines = (lines: readonly BatchLine[]) =>
  sumOf(lines.map(({ amount }) => amount));
