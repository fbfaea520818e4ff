import { formatDay } from '../../shared/calendar/format';
import {
  atPath,
  ERASED_NAME,
  personalData,
  withField,
} from '../../shared/personal-data/declaration';
import { MOVEMENT_NAMES } from './movement';
import { movementCollections, type MovementHistory, type MovementRow } from './records';

export const movementPersonalData = {
  movementMonths: { nothingPersonalBecause: 'It holds counts of people.' },
  movements: personalData<MovementRow>({
    find: ({ id }) => [withField(movementCollections.movements, 'memberId', id)],
    // A CUIL names its owner too. The row stays, so that the month still adds up.
    erase: () => ({ name: ERASED_NAME, cuil: '' }),
    download: {
      key: 'movements',
      title: 'Movimientos informados a la aseguradora',
      contents: (row) => row,
      dateOf: ({ day }) => day,
      summaryLine: ({ day, kind, name, isAnnulment }) =>
        `${formatDay(day)}: ${MOVEMENT_NAMES[kind]} de ${name}${isAnnulment ? ' (anulación)' : ''}`,
    },
  }),
  movementHistories: personalData<MovementHistory>({
    find: ({ id }) => [atPath(movementCollections.movementHistories.doc(id))],
    erase: { keptBecause: 'It names nobody, and the next month is compared with it.' },
    download: { withheldBecause: 'It is worked out from their payments and their family.' },
  }),
};
