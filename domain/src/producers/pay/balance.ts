import { sumOf, type Centavos } from '../../shared/money';
import { SCHEMA_VERSION } from '../../shared/storage/stored';
import type { ProducerBalance, StatementFigures } from './records';

/** For a producer who has no record yet, as all of release 1.0.0's. */
export const emptyBalance = (id: string, name: string): ProducerBalance => ({
  id,
  schemaVersion: SCHEMA_VERSION,
  name,
  account: null,
  accountEnteredBy: null,
  cashCeiling: null,
  cashHeld: 0,
  holdsCashSince: null,
  receiptBook: 0,
  receiptsGiven: 0,
  cashMovements: 0,
  carried: 0,
  statementsIssued: 0,
  statedThrough: null,
  due: {},
  earlier: null,
});

/** Commission first clears what was carried, then the cash in their hands. The rest is paid. */
export function statementFigures(
  { carried: opening, cashHeld }: Pick<ProducerBalance, 'carried' | 'cashHeld'>,
  commission: Centavos,
): StatementFigures {
  const available = opening + commission;
  const setOff = Math.min(cashHeld, Math.max(available, 0));
  const net = available - setOff;
  return {
    opening,
    commission,
    cashHeld,
    setOff,
    toPay: Math.max(net, 0),
    carried: Math.min(net, 0),
  };
}

export const totalDue = ({ due }: Pick<ProducerBalance, 'due'>) => sumOf(Object.values(due));

export const totalEarlier = ({ earlier }: Pick<ProducerBalance, 'earlier'>) =>
  sumOf(Object.values(earlier?.byMonth ?? {}));

/** What we owe them today, or they owe us if negative. `unstated` is in no statement yet. */
export const netBalance = (balance: ProducerBalance, unstated: Centavos): Centavos =>
  totalDue(balance) + balance.carried + unstated - balance.cashHeld;
