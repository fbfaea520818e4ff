import type { PlanId } from '../../catalogue/plans';
import type { Day } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';

export type DebitStatus = 'pending' | 'authorized' | 'paused' | 'cancelled';

/** What a member sees of their automatic debit. */
export interface Debit {
  subscriptionId: string;
  /** `pending` until the payer accepts it at `url`. Being `authorized` is not being paid. */
  status: DebitStatus;
  url: string;
  payerEmail: string;
  planId: PlanId;
  amount: Centavos;
  nextDebitOn: Day | null;
  /** An instalment was declined and the provider is trying again. */
  isRetrying: boolean;
}
