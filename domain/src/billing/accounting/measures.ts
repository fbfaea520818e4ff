import type { Centavos } from '../../shared/money';
import {
  ACCOUNT_NAMES,
  ACCOUNTS,
  creditIn,
  debitIn,
  type Account,
  type Balances,
} from '../journal/accounts';

/** What a figure adds up: one account, or the two that make the takings. */
export type Measure = Account | 'takings';
export const MEASURES: readonly Measure[] = ['takings', ...ACCOUNTS];

export const accountsOf = (measure: Measure): Account[] =>
  measure === 'takings' ? ['premiums', 'refunds'] : [measure];

export const nameOfMeasure = (measure: Measure) =>
  measure === 'takings' ? 'Recaudación' : ACCOUNT_NAMES[measure];

/** Those that grow with a credit. The rest grow with a debit. */
const CREDITED: readonly Measure[] = [
  'takings',
  'premiums',
  'claims-by-insurer',
  'claims-recovered',
  'held',
  'refunds-owed',
  'refunds-bounced',
  'producers-owed',
  'insurer-owed',
  'differences',
  'before-journal',
];

/** Positive when it grew, so that income and costs both read as people expect. */
export const amountOf = (measure: Measure, balances: Balances | undefined): Centavos =>
  (CREDITED.includes(measure) ? creditIn : debitIn)(balances, ...accountsOf(measure));
