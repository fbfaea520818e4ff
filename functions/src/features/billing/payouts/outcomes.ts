import type { PayoutKind } from '@cobijo/domain/billing/payouts/records';
import type { PayoutOutcome } from '../../../core/stores/payout-store';

/** `entry` gathers these, since some sources are in areas that `billing` cannot import. */
export type PayoutOutcomes = Record<PayoutKind, PayoutOutcome>;
