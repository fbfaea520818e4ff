import type { PayoutAccount, PayoutSource } from '../../billing/payouts/records';
import type { Month } from '../../shared/calendar/days';
import { collection } from '../../shared/storage/collection';
import { SCHEMA_VERSION, type Stored } from '../../shared/storage/stored';
import type { DatedAgreement } from './agreement';
import type { SettlementFigures } from './settle';

/** `settlements/{YYYY-MM}`: written when its month closes, and never changed. */
export interface Settlement extends Stored, SettlementFigures {
  month: Month;
  /** It was settled outside this system, so it leaves nothing to pay or to carry. */
  isSettledElsewhere: boolean;
}

/** `settlementSettings/current`. It is not in `config`, which all staff read. */
export interface SettlementSettings extends Stored {
  /** Oldest first. */
  agreements: DatedAgreement[];
  /** Where remittances go. There is no sample, so that none can be paid to a made-up account. */
  account: PayoutAccount | null;
  accountEnteredBy?: string;
  /** This month and earlier ones were settled before this system did it. */
  settledElsewhereThrough: Month | null;
}

export const settlementCollections = {
  settlements: collection<Settlement>('settlements'),
  settlementSettings: collection<SettlementSettings>('settlementSettings'),
};

export const NO_SETTLEMENT_SETTINGS: SettlementSettings = {
  id: 'current',
  schemaVersion: SCHEMA_VERSION,
  agreements: [],
  account: null,
  settledElsewhereThrough: null,
};

export const SETTLEMENT_SETTINGS_PATH = settlementCollections.settlementSettings.doc('current');

export const remittanceSourceOf = (month: Month): PayoutSource => ({
  kind: 'remittance',
  id: month,
  part: 1,
});
