import type { Day } from '../../shared/calendar/days';
import { shape } from '../../shared/storage/query-shape';
import { workCollections } from './records';

const { work } = workCollections;

const isFor = (audiences: string[]) => ['audience', 'in', audiences] as const;
/** A rank begins with its deadline and a space, so that day's ranks sort below this too. */
const isDueBy = (day: Day) => ['rank', '<', `${day}~`] as const;

export const workQueries = {
  workFor: (audiences: string[]) => shape(work, [isFor(audiences)], ['rank', 'asc']),
  workAfter: (audiences: string[], rank: string) =>
    shape(work, [isFor(audiences), ['rank', '>', rank]], ['rank', 'asc']),
  workDueBy: (audiences: string[], day: Day) =>
    shape(work, [isFor(audiences), isDueBy(day)], ['rank', 'asc']),
  workOfKinds: (audiences: string[], kinds: string[]) =>
    shape(work, [isFor(audiences), ['kind', 'in', kinds]]),
  allWork: () => shape(work, []),
};
