import { cbuKind } from '../../shared/identifiers/cbu';
import { changeSinceFiled } from './filing';
import type { ExcessOutcome, Payer, Payout, PayoutAccount, PayoutKind, UndoCause } from './records';

const PAYOUT_KIND_NAMES: Record<PayoutKind, string> = {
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

export const EXCESS_OUTCOME_NAMES: Record<ExcessOutcome, string> = {
  recovered: 'Lo devolvió a nuestra cuenta',
  'written-off': 'No se va a recuperar',
};

export const REFUND_UNDER_REVIEW =
  'En revisión: compruebe que este dinero no haya vuelto ya por Mercado Pago o en otro lote';

/** What treasury should know before sending the money. */
export function payoutCaution(payout: Payout): string | null {
  const { status, source, account, isUnderReview } = payout;
  if (status !== 'due') return null;
  const difference = changeSinceFiled(payout);
  if (difference) return difference;
  if (isUnderReview)
    return source.kind === 'refund' ? REFUND_UNDER_REVIEW : 'En revisión: consulte antes de pagar';
  if (account) return null;
  return source.kind === 'remittance'
    ? 'Falta la cuenta de destino. La carga Dirección en Contabilidad, pestaña Aseguradora'
    : 'Falta la cuenta de destino';
}

export const accountEnding = ({ cbu }: PayoutAccount) =>
  `${cbuKind(cbu)} terminado en ${cbu.slice(-4)}`;
