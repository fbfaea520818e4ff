// Where one payment's money stands. An entry is the difference between two of these, so it balances.
import type { Instant } from '../../shared/calendar/days';
import { sumOf, type Centavos } from '../../shared/money';
import type { Stored } from '../../shared/storage/stored';
import { addBalances, type Balances, type CashAccount } from './accounts';

/** A payment's share of what an admin settled of a term's refund. */
export interface EndingShare {
  paid: Centavos;
  waived: Centavos;
}

export interface Stake {
  /** What came in and has not gone back the same way, before any fee. */
  received: Centavos;
  fee: Centavos;
  /** What the ledger entered, unless that was a mistake. */
  premium: Centavos;
  /** The part of the premium that we keep. */
  kept: Centavos;
  commission: Centavos;
  held: Centavos;
  /** To its member, and not yet paid. */
  owed: Centavos;
  /** What went back through the bank: all that was left, held money, or an overcharge. */
  transferred: { whole: Centavos; held: Centavos; overcharge: Centavos };
  /** By term. */
  endings: Record<string, EndingShare>;
}

export const NO_STAKE: Stake = {
  received: 0,
  fee: 0,
  premium: 0,
  kept: 0,
  commission: 0,
  held: 0,
  owed: 0,
  transferred: { whole: 0, held: 0, overcharge: 0 },
  endings: {},
};

/** In `followed`, this and its number stand for a partial refund. */
export const PART_KEY = 'part-';

/** `journalSources/{id}`: how far the journal has followed one payment, under its first id. */
export interface JournalSource extends Stored {
  openedAt: Instant;
  account: CashAccount;
  /** The ledger entries and partial refunds that are booked. */
  followed: string[];
  /** How many entries it has. */
  entries: number;
  stake: Stake;
}

export const endingShareOf = (stake: Stake, termId: number): EndingShare =>
  stake.endings[termId] ?? { paid: 0, waived: 0 };

export const transferredOf = ({ transferred, endings }: Stake): Centavos =>
  sumOf([...Object.values(transferred), ...Object.values(endings).map(({ paid }) => paid)]);

/** Whatever no other account explains is a difference, for a person to look at. */
export function balancesOfStake(stake: Stake, account: CashAccount): Balances {
  const { received, fee, premium, kept, commission, held, owed } = stake;
  const transferred = transferredOf(stake);
  return addBalances(
    { [account]: received - fee },
    { bank: 0 - transferred },
    {
      fees: fee,
      premiums: 0 - premium,
      refunds: premium - kept,
      commissions: commission,
      'producers-owed': 0 - commission,
      held: 0 - held,
      'refunds-owed': 0 - owed,
      differences: kept + held + owed + transferred - received,
    },
  );
}
