import type { Day } from '../calendar/days';
import type { Path } from './collection';

/** `demo/clock`, on the local emulators only. */
export interface DemoClock {
  today: Day;
}

export const DEMO_CLOCK_PATH: Path<DemoClock> = 'demo/clock';
