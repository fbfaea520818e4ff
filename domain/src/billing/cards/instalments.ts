import type { LastInstalment } from '../../people/members/debit';
import type { Day } from '../../shared/calendar/days';
import { verdictOf } from './chargeback-verdict';

/** One month's charge of an automatic debit, as Mercado Pago reports it. */
export interface Instalment {
  id: string;
  subscriptionId: string;
  status: string;
  /** The day of its first try. */
  debitOn: Day | null;
  retryOn: Day | null;
  payment: { id: string; status: string; detail: string } | null;
}

/** Between tries the provider's guide says `recycling`, and real accounts have shown `scheduled`. */
const awaitsRetry = ({ status, payment }: Instalment) =>
  status === 'recycling' || (status === 'scheduled' && payment?.status === 'rejected');

/** The provider is charging it now, or will try again after a decline. */
export const isBeingCharged = (instalment: Instalment) =>
  awaitsRetry(instalment) || instalment.status === 'waiting for gateway';

/** `processed` only means that there will be no more tries. */
export const isFinallyDeclined = ({ status, payment }: Instalment) =>
  status === 'processed' && payment?.status === 'rejected';

/** The latest of the instalments that the provider has tried to charge. */
export const latestTried = (instalments: Instalment[]): Instalment | undefined =>
  instalments
    .filter(({ payment }) => payment)
    .sort((a, b) => Number(a.id) - Number(b.id))
    .at(-1);

/** The latest instalment, if it was declined for good. */
export function finalDeclineOf(instalments: Instalment[]): Instalment | null {
  const last = latestTried(instalments);
  return last && isFinallyDeclined(last) ? last : null;
}

function outcomeOf(instalment: Instalment, isAuthorized: boolean): LastInstalment['outcome'] {
  if (instalment.payment && verdictOf(instalment.payment) === 'won') return 'paid';
  switch (instalment.payment?.status) {
    case 'approved':
    case 'in_mediation':
      return 'paid';
    case 'refunded':
    case 'charged_back':
      return 'returned';
    case 'rejected':
    case 'cancelled':
      return isAuthorized && isBeingCharged(instalment) ? 'retrying' : 'declined';
    default:
      return 'processing';
  }
}

export function lastInstalmentOf(
  instalments: Instalment[],
  isAuthorized: boolean,
): LastInstalment | null {
  const last = latestTried(instalments);
  if (!last?.debitOn) return null;
  const outcome = outcomeOf(last, isAuthorized);
  return { debitOn: last.debitOn, outcome, retryOn: outcome === 'retrying' ? last.retryOn : null };
}
