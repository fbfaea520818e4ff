import { expect, test } from 'vitest';
import { reportMonth } from '../../cover/movements/month-report';
import { movementsOf } from '../../cover/movements/movements-of';
import { NO_MOVEMENTS, withReport } from '../../cover/movements/totals';
import { replayTerms } from '../../membership/replay';
import type { LedgerMovement } from '../../membership/types';
import { FIRST, historyOf, payment, period, reversal } from '../../testing/histories';
import { summaryOf } from './summary';

const movementsWith = (...ledger: LedgerMovement[]) =>
  movementsOf(replayTerms(historyOf([FIRST, ...ledger])), []);

/** April, for a member whose ledger was `before` when March closed. */
function april(before: LedgerMovement[], now: LedgerMovement[]) {
  const known = movementsWith(...before).filter(({ day }) => day <= '2027-03-31');
  return reportMonth(movementsWith(...now), known, { month: '2027-04', through: '2027-04-30' });
}

test('a chargeback suspends on its own day, and winning it back corrects the closed month', () => {
  const renewal = payment('2027-02-25', [period('annual')]);
  const chargedBack = [renewal, reversal(renewal, '2027-03-05', 'chargeback')];
  const won = { ...renewal, id: 'won', corrects: [renewal.id] };
  const reports = [
    april([renewal], [renewal, reversal(renewal, '2027-04-05', 'chargeback')]),
    april(chargedBack, [...chargedBack, won]),
    april([], []),
  ];
  expect(summaryOf(reports.reduce(withReport, NO_MOVEMENTS))).toEqual([
    { label: 'Al empezar el mes', covered: 1, suspended: 2 },
    { label: 'Suspensiones', count: 1, covered: -1, suspended: 1 },
    { label: 'Correcciones de meses cerrados', count: 1, covered: 1, suspended: -1 },
    { label: 'Al terminar el mes', covered: 1, suspended: 2 },
  ]);
});
