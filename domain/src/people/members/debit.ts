import type { PlanId } from '../../catalogue/plans';
import type { Day } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';

export type DebitStatus = 'pending' | 'authorized' | 'paused' | 'cancelled';

/** The latest instalment that the provider has tried to charge. */
export interface LastInstalment {
  debitOn: Day;
  /** `declined` is final. `processing` awaits the bank's answer. */
  outcome: 'paid' | 'processing' | 'retrying' | 'declined' | 'returned';
  /** The day of the next try, when there is one and the provider has said it. */
  retryOn: Day | null;
}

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
  lastInstalment?: LastInstalment;
  /** The day of the instalment that was declined for good, while the member is behind for it. */
  missedDebitOn?: Day;
  /** We want it cancelled, and the provider has not confirmed that it is. */
  isStopping?: true;
}

export const isDebitStopping = (member: { debit: Debit | null } | null | undefined) =>
  !!member?.debit?.isStopping;
