import type { Day } from './days';

/** `demo/clock`, on the local emulators only. */
export interface DemoClock {
  today: Day;
}
