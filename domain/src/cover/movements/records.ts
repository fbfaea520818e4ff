import type { Month } from '../../shared/calendar/days';
import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';
import type { ReportedMovement } from './month-report';
import type { Movement } from './movement';
import type { MovementTotals } from './totals';

/** `movementMonths/{YYYY-MM}`: a closed month's movements, in figures. */
export interface MovementMonth extends Stored {
  totals: MovementTotals;
  /** The last member whom the closing has been through. Empty before the first. */
  reachedMemberId: string;
  /** Until then the totals are partial. Afterwards nothing changes. */
  isComplete: boolean;
}

/** With the person as they were called when the month closed. */
export interface NamedMovement extends ReportedMovement {
  name: string;
  cuil: string;
}

/** `movements/{month}-{memberId}`: what a closed month reported of one holder and their family. */
export interface MemberMovements extends Stored {
  month: Month;
  memberId: string;
  rows: NamedMovement[];
}

/** `movementHistories/{memberId}` */
export interface MovementHistory extends Stored {
  /** What the closed months add up to, which the next one is compared with. */
  reported: Movement[];
  /** The last month whose closing changed that. */
  changedIn: Month | null;
  isErased: boolean;
  /** Kept by an erasure, since movements can no longer be worked out once the member is gone. */
  atErasure?: Movement[];
}

export const movementCollections = {
  movementMonths: collection<MovementMonth>('movementMonths'),
  movements: collection<MemberMovements>('movements'),
  movementHistories: collection<MovementHistory>('movementHistories'),
};
