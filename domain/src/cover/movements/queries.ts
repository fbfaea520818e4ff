import type { Month } from '../../shared/calendar/days';
import { pinned, shape } from '../../shared/storage/query-shape';
import { movementCollections } from './records';

export const movementQueries = {
  movementsIn: (month: Month) => shape(movementCollections.movements, pinned({ month })),
  erasedMovementHistories: () =>
    shape(movementCollections.movementHistories, pinned({ isErased: true })),
};
