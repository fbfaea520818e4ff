import type { Membership } from '../../membership/types';
import type { Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { formatMoney } from '../../shared/money';
import type { MemberNews } from '../ledger/member-news';
import { coverLeft } from '../ledger/reversal-news';
import type { Transfer } from './records';

/**
 * What a member is told of an approval that was taken back, or null once it is approved again.
 * `hadCounted` is false for money that was only held. `membership` already counts the reversal.
 */
export function undoneApprovalNews(
  transfer: Pick<Transfer, 'status' | 'amount' | 'paidOn' | 'rejectionReason'>,
  hadCounted: boolean,
  membership: Membership,
  today: Day,
): MemberNews | null {
  const { status, amount, paidOn, rejectionReason } = transfer;
  if (status === 'aprobada') return null;
  const named = `transferencia de ${formatMoney(amount)} del ${formatDay(paidOn)}`;
  const cover = hadCounted
    ? ['Ese pago dejó de contar para su cobertura.', coverLeft(membership, today)].join(' ')
    : 'Ese dinero no se había acreditado, así que su cobertura no cambia.';
  if (status === 'pendiente') {
    return {
      title: 'Su transferencia volvió a revisión',
      paragraphs: [
        `Administración está revisando de nuevo su ${named}.`,
        cover,
        'Le escribiremos con el resultado. Espérelo antes de volver a pagar.',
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
