import type { Day } from '../shared/calendar/days';
import type { TermSummary } from './types';

/** The paid changes of plan or billing that are still to begin. An ending may come first. */
export const comingPlans = ({ plans, ending }: TermSummary, today: Day) =>
  plans.filter(({ from }) => from > today && !(ending && from >= ending.endsOn));
