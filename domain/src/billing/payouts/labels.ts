import type { Payer, Payout, PayoutKind, UndoCause } from './records';

export const PAYOUT_KIND_NAMES: Record<PayoutKind, string> = {
  claim: 'Siniestro',
  refund: 'Reintegro',
  commission: 'Comisiones',
  remittance: 'Rendición',
};

export const PAYER_NAMES: Record<Payer, string> = {
  company: 'Lo pagamos nosotros',
  insurer: 'Lo pagó la aseguradora',
};

export const UNDO_CAUSE_NAMES: Record<UndoCause, string> = {
  mistake: 'Se registró por error',
  returned: 'El banco devolvió la transferencia',
};

export const payoutTitle = ({ source, sourceNumber }: Pick<Payout, 'source' | 'sourceNumber'>) =>
  `${PAYOUT_KIND_NAMES[source.kind]} ${sourceNumber}`;

/** What treasury should know before sending the money. */
export function payoutCaution({ status, account, isUnderReview }: Payout): string | null {
  if (status !== 'due') return null;
  if (isUnderReview) return 'En revisión: consulte antes de pagar';
  return account ? null : 'Falta la cuenta de destino';
}
