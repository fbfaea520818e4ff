import type { MovementKind } from '../../cover/movements/movement';
import {
  sumHeadcounts,
  type Headcount,
  type MovementCount,
  type MovementTotals,
} from '../../cover/movements/totals';

export interface SummaryLine extends Headcount {
  label: string;
  /** How many movements. Absent for a count of people. */
  count?: number;
}

const sorts = (kind: MovementKind, isHolder?: boolean) => (each: MovementCount) =>
  !each.isLate && each.kind === kind && each.isHolder === (isHolder ?? each.isHolder);

const GROUPS: [label: string, holds: (each: MovementCount) => boolean][] = [
  ['Altas de titulares', sorts('entry', true)],
  ['Altas de familiares', sorts('entry', false)],
  ['Rehabilitaciones', sorts('reinstatement')],
  ['Cambios de plan', sorts('plan-change')],
  ['Suspensiones', sorts('suspension')],
  ['Bajas de titulares', sorts('ending', true)],
  ['Bajas de familiares', sorts('ending', false)],
];

/** From last month's insured to this month's, leaving out what did not happen. */
export function summaryOf({ opening, closing, counts, lateRows }: MovementTotals): SummaryLine[] {
  const groups = GROUPS.map(([label, holds]) => {
    const group = counts.filter(holds);
    const count = group.reduce((sum, each) => sum + each.count, 0);
    return { label, count, ...sumHeadcounts(group) };
  });
  const late = {
    label: 'Correcciones de meses cerrados',
    count: lateRows,
    ...sumHeadcounts(counts.filter(({ isLate }) => isLate)),
  };
  return [
    { label: 'Al empezar el mes', ...opening },
    ...[...groups, late].filter(({ count }) => count > 0),
    { label: 'Al terminar el mes', ...closing },
  ];
}
