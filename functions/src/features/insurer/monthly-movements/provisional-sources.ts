import {
  MOVEMENT_FIELDS,
  type MovementSource,
} from '@cobijo/domain/cover/movements/member-movements';
import { reportMonth } from '@cobijo/domain/cover/movements/month-report';
import type { Movement } from '@cobijo/domain/cover/movements/movement';
import { withNames } from '@cobijo/domain/cover/movements/naming';
import type { MovementHistory } from '@cobijo/domain/cover/movements/records';
import { movementLineOf } from '@cobijo/domain/insurer/monthly-movements/columns';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { earliest, lastDayOf, type Month } from '@cobijo/domain/shared/calendar/days';
import type { Context } from '../../../platform/context';
import { fromQuery, fromQueryPages, SnapshotLost } from '../../../platform/exports/row-sources';
import { readAll, readMovements } from './read-movements';

const PAGE_SIZE = 500;

/** What closing an open month would report, as far as today. Only the first open one has late rows. */
export function provisionalSources(context: Context, month: Month, followsClosed: boolean) {
  const period = { month, through: earliest(context.today, lastDayOf(month)) };

  function linesOf(actual: Movement[], member: MovementSource | null, history?: MovementHistory) {
    // The month was closed meanwhile, so the export starts again.
    if (history?.changedIn && history.changedIn >= month) throw new SnapshotLost();
    const { rows } = reportMonth(actual, followsClosed ? (history?.reported ?? []) : null, period);
    return withNames(rows, member).map(movementLineOf);
  }

  async function linesOfPage(members: MovementSource[]) {
    const insured = members.filter(({ terms }) => terms.length > 0);
    const paths = insured.map(({ id }) => collections.movementHistories.doc(id));
    const found = followsClosed ? await readAll(context, paths) : [];
    const histories = new Map(found.map((history) => [history.id, history]));
    const movements = await readMovements(context, insured);
    return insured.map((member) =>
      linesOf(movements.get(member.id) ?? [], member, histories.get(member.id)),
    );
  }

  return [
    fromQueryPages(queries.allMembers(), linesOfPage, {
      fields: MOVEMENT_FIELDS,
      pageSize: PAGE_SIZE,
    }),
    fromQuery(queries.erasedMovementHistories(), (history) =>
      linesOf(history.atErasure ?? [], null, history),
    ),
  ];
}
