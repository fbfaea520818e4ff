import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LAUNCH_PRICES } from '../../catalogue/prices';
import { stateOn } from '../../membership/standing';
import { isCovered } from '../../membership/states';
import { addDays, addMonths } from '../../shared/calendar/days';
import { debited, subscription } from '../../testing/debits';
import { membershipOf, MONTHLY, payment, termFrom } from '../../testing/histories';
import { quote } from '../orders/quote';
import { isLeftToDebit } from './debit';
import { debitOutlook } from './debit-outlook';
import { subscriptionAfterLedgerChange } from './debit-stop';

/** Someone who paid once, whose debit keeps a day near their charge date and has missed some months. */
const situations = fc
  .record({
    start: fc.noBias(fc.integer({ min: 0, max: 400 })),
    missed: fc.noBias(fc.integer({ min: 0, max: 3 })),
    drift: fc.noBias(fc.integer({ min: -10, max: 3 })),
    daysAhead: fc.noBias(fc.integer({ min: 0, max: 17 })),
  })
  .map(({ start, missed, drift, daysAhead }) => {
    const anchor = addDays('2027-01-01', start);
    const meantFor = addMonths(anchor, missed + 1);
    const nextDebitOn = addDays(meantFor, drift);
    const [ledger, history] = [[payment(anchor)], { terms: [termFrom(anchor)] }];
    const member = debited(ledger, { nextDebitOn }, history);
    return {
      member,
      ledger,
      history,
      missed,
      meantFor,
      nextDebitOn,
      today: addDays(nextDebitOn, -daysAhead),
    };
  });
const RUNS = { seed: 16, numRuns: 400 };

test('what is foretold of the coming debit is what happens when it is charged', () => {
  const timings = new Set<string>();
  fc.assert(
    fc.property(situations, ({ member, ledger, history, missed, nextDebitOn, today }) => {
      const outlook = debitOutlook(member, today, ledger);
      expect(outlook === null).toBe(stateOn(member.membership, today) === 'lapsed');
      if (!outlook) return;
      const after = membershipOf([...ledger, payment(nextDebitOn)], history);
      const entry = { kind: 'payment', method: 'debit', paidOn: nextDebitOn } as const;
      const { stopReason } = subscriptionAfterLedgerChange(
        subscription(),
        after,
        entry,
        nextDebitOn,
      );
      timings.add(outlook.timing);
      expect(outlook.missed).toHaveLength(missed);
      expect(outlook.timing === 'in-time').toBe(isCovered(stateOn(after, nextDebitOn)));
      expect(outlook.timing === 'too-late' && !outlook.coveredFrom).toBe(stopReason === 'unpaid');
    }),
    RUNS,
  );
  expect([...timings].sort()).toEqual(['after-the-end', 'in-time', 'too-late']);
});

test('a payment by hand is allowed exactly when it leaves out the premium that the debit takes', () => {
  fc.assert(
    fc.property(situations, ({ member, meantFor, today }) => {
      fc.pre(stateOn(member.membership, today) !== 'lapsed');
      const due = quote(member.membership, MONTHLY, LAUNCH_PRICES, today);
      expect(isLeftToDebit(member, today)).toBe(
        due?.periods.some(({ dueOn }) => dueOn === meantFor),
      );
    }),
    RUNS,
  );
});
