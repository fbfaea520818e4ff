import type { MovementMonth } from '@cobijo/domain/cover/movements/records';
import {
  MOVEMENT_COLUMNS,
  movementLineOf,
  movementOrderOf,
  openingLineOf,
} from '@cobijo/domain/insurer/monthly-movements/columns';
import type { monthlyMovementTables } from '@cobijo/domain/insurer/monthly-movements/exports';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { nextMonth, type Month } from '@cobijo/domain/shared/calendar/days';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import type { Context } from '../../../platform/context';
import { fromQuery, fromRows } from '../../../platform/exports/row-sources';
import { tableOf, type TableExports } from '../../../platform/exports/table';
import { read } from '../../../platform/store';
import { checkMonthIsOpen, stillClosing } from '../month-state';
import { provisionalSources } from './provisional-sources';

const closedSources = ({ id: month, totals }: MovementMonth) => [
  fromRows([openingLineOf(month, totals.opening, true)]),
  fromQuery(queries.movementsIn(month), ({ rows }) => rows.map(movementLineOf)),
];

async function openSources(context: Context, month: Month) {
  const closedThrough = await checkMonthIsOpen(context, month);
  const followsClosed = closedThrough !== null && nextMonth(closedThrough) === month;
  const before = followsClosed
    ? await read(context, collections.movementMonths.doc(closedThrough))
    : null;
  if (followsClosed && !before?.isComplete) throw stillClosing(closedThrough);
  return [
    fromRows([openingLineOf(month, before?.totals.closing ?? null, false)]),
    ...provisionalSources(context, month, followsClosed),
  ];
}

export const monthlyMovementExports: TableExports<typeof monthlyMovementTables> = {
  insurerMovements: {
    // Whoever closes the month sends it. It says nothing that they cannot read in a member's file.
    access: 'money.manage',
    async open(context, { month }) {
      const closed = await read(context, collections.movementMonths.doc(month));
      const mark = closed?.isComplete ? [] : ['provisorio'];
      return tableOf({
        title: [`Movimientos de asegurados de ${formatMonth(month)}`, ...mark].join(', '),
        fileName: ['movimientos', month, ...mark].join('-'),
        sheet: 'Movimientos',
        columns: MOVEMENT_COLUMNS,
        sources: closed?.isComplete ? closedSources(closed) : await openSources(context, month),
        sortBy: movementOrderOf,
        audit: (change, { format }) => change.audit('movements-exported', null, { month, format }),
      });
    },
  },
};
