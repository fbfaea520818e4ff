import { formatMonth } from '../../shared/calendar/format';
import { atPath, personalData, withField } from '../../shared/personal-data/declaration';
import { describeMovement, NAMELESS } from './naming';
import { movementCollections, type MovementHistory, type MemberMovements } from './records';

export const movementPersonalData = {
  movementMonths: { nothingPersonalBecause: 'It holds counts of people.' },
  movements: personalData<MemberMovements>({
    find: ({ id }) => [withField(movementCollections.movements, 'memberId', id)],
    // The rows stay, so that the month still adds up.
    erase: ({ rows }) => ({ rows: rows.map((row) => ({ ...row, ...NAMELESS })) }),
    download: {
      key: 'movements',
      title: 'Movimientos informados a la aseguradora',
      contents: ({ month, rows }) => ({ month, rows }),
      dateOf: ({ month }) => month,
      summaryLine: ({ month, rows }) =>
        `${formatMonth(month)}: ${rows.map((row) => `${describeMovement(row)} (${row.name})`).join(', ')}`,
    },
  }),
  movementHistories: personalData<MovementHistory>({
    find: ({ id }) => [atPath(movementCollections.movementHistories.doc(id))],
    erase: { keptBecause: 'It names nobody, and the next month is compared with it.' },
    download: { withheldBecause: 'It is worked out from their payments and their family.' },
  }),
};
