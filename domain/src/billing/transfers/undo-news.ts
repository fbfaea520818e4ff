import type { Membership } from '../../membership/types';
import { dayOf, type Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { formatMoney } from '../../shared/money';
import { isStillNews, type MemberNews } from '../ledger/member-news';
import type { LedgerEntry } from '../ledger/records';
import { coverLeft } from '../ledger/reversal-news';
import { paymentIdOf, transferIdOf } from './ledger-ids';
import type { Transfer } from './records';

/**
 * What a member is told of an approval that was taken back, or null once it is approved again.
 * `hadCounted` is false for money that was only held. `membership` already counts the reversal.
 */
export function undoneApprovalNews(
  transfer: Pick<Transfer, 'status' | 'amount' | 'paidOn' | 'rejectionReason' | 'isAnonymous'>,
  hadCounted: boolean,
  membership: Membership,
  today: Day,
): MemberNews | null {
  const { status, amount, paidOn, rejectionReason } = transfer;
  if (status === 'aprobada') return null;
  const named = `transferencia de ${formatMoney(amount)} del ${formatDay(paidOn)}`;
  // Even a report that blocks no other payment is waited for, once it has been approved before.
  const inReview = membership.inReview || status === 'pendiente';
  const cover = hadCounted
    ? `Ese pago dejó de contar para su cobertura. ${coverLeft({ ...membership, inReview }, today)}`
    : 'Ese dinero no se había acreditado, así que su cobertura no cambia.';
  if (status === 'pendiente') {
    return {
      title: 'Su transferencia volvió a revisión',
      paragraphs: [
        `Administración está revisando de nuevo su ${named}.`,
        cover,
        `Le escribiremos con el resultado. ${transfer.isAnonymous ? 'Si la hizo usted, espérelo' : 'Espérelo'} antes de volver a pagar.`,
      ],
    };
  }
  return {
    title: 'Anulamos la aprobación de su transferencia',
    paragraphs: [
      `Revisamos de nuevo su ${named}, y quedó rechazada.`,
      ...(rejectionReason ? [`Motivo: ${rejectionReason}`] : []),
      cover,
    ],
  };
}

/**
 * The undone approval that the account tells of: while it is in review again, and once rejected
 * until another payment follows. `transfers` come newest first.
 */
export function undoneApprovalOnShow(
  transfers: readonly Transfer[],
  ledger: readonly LedgerEntry[],
  today: Day,
): { transfer: Transfer; hadCounted: boolean } | null {
  const transfer = transfers.find(({ status, approvals, reviewedAt }) => {
    if (status === 'aprobada' || approvals === 0) return false;
    if (!reviewedAt) return true;
    const isPaidSince = ledger.some(
      ({ kind, recordedAt }) => kind === 'payment' && recordedAt > reviewedAt,
    );
    return !isPaidSince && isStillNews(dayOf(reviewedAt), today);
  });
  if (!transfer) return null;
  return { transfer, hadCounted: ledger.some(({ id }) => id === paymentIdOf(transfer)) };
}

/** An undone approval has its own news, and a corrected day takes no payment away. */
export const isToldAsReversal = (reversal: LedgerEntry & { kind: 'reversal' }) =>
  reversal.reason !== 'undone' || !(reversal.correctedTo ?? transferIdOf(reversal.reverses));
