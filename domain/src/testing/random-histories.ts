// Random ledgers of one term, for property tests.
import fc from 'fast-check';
import { PLAN_IDS } from '../catalogue/plans';
import { addDays } from '../shared/calendar/days';
import { historyOf, months, opening, payment, period, reversal, termFrom } from './histories';

export const upTo = (max: number) => fc.noBias(fc.nat(max));
export const planId = fc.constantFrom(...PLAN_IDS);
export const periods = fc.oneof(
  { weight: 6, arbitrary: fc.integer({ min: 1, max: 3 }).map(months) },
  { weight: 1, arbitrary: planId.map((id) => [period('annual', id)]) },
);
/** Often a day on which something changes: the same day, a charge date, or the end of a stage. */
export const gap = fc.oneof(
  upTo(70),
  fc.constantFrom(0, 1, 28, 30, 31, 58, 59, 60, 61, 62, 120, 121),
);
const sometimes = <Value>(value: fc.Arbitrary<Value>) =>
  fc.oneof({ weight: 3, arbitrary: fc.constant(null) }, { weight: 1, arbitrary: value });

export const histories = fc
  .record({
    startsOn: fc.oneof(
      fc.constantFrom('2027-01-29', '2027-01-31', '2027-08-31', '2027-12-31', '2028-02-29'),
      upTo(730).map((days) => addDays('2027-01-01', days)),
    ),
    importedBehindBy: sometimes(upTo(160).map((days) => days - 50)),
    endsAfter: sometimes(upTo(300)),
    entries: fc.array(fc.record({ gap, periods, reversedAfter: sometimes(gap) }), {
      minLength: 1,
      maxLength: 6,
    }),
  })
  .map(({ startsOn, importedBehindBy, endsAfter, entries }) => {
    const ledger = importedBehindBy === null ? [] : [opening(startsOn)];
    let day = startsOn;
    for (const entry of entries) {
      if (ledger.length > 0) day = addDays(day, entry.gap);
      const paid = payment(day, entry.periods, `payment-${ledger.length}`);
      ledger.push(paid);
      if (entry.reversedAfter !== null)
        ledger.push(reversal(paid, addDays(day, entry.reversedAfter)));
    }
    const term = termFrom(addDays(startsOn, -(importedBehindBy ?? 0)), {
      startsOn,
      ending: endsAfter === null ? null : { reason: 'death', endsOn: addDays(startsOn, endsAfter) },
    });
    return historyOf(ledger, { terms: [term] });
  });
