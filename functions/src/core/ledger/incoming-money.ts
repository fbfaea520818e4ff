import type { HeldPayment } from '@cobijo/domain/billing/held-payments/records';
import type {
  Collector,
  PaymentChannel,
  PaymentMethod,
} from '@cobijo/domain/billing/ledger/records';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import type { Centavos } from '@cobijo/domain/shared/money';

/** Money that has reached us. */
export interface IncomingMoney {
  /** Names its source, and becomes the ledger entry's id. */
  id: string;
  method: PaymentMethod;
  channel?: PaymentChannel;
  collectedBy?: Collector;
  orderId: string | null;
  amount: Centavos;
  paidOn: Day;
  provider: HeldPayment['provider'];
  /** The reversed entry under which this same money counted before. */
  replaces?: string | null;
}
