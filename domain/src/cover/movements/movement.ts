import type { PlanId } from '../../catalogue/plans';
import { ENDING_NAMES } from '../../membership/ending';
import type { Ending } from '../../membership/types';
import type { Relation } from '../../people/members/relative';
import type { Day } from '../../shared/calendar/days';

export type MovementKind = 'entry' | 'reinstatement' | 'plan-change' | 'suspension' | 'ending';

export const MOVEMENT_NAMES: Record<MovementKind, string> = {
  entry: 'Alta',
  reinstatement: 'Rehabilitación',
  'plan-change': 'Cambio de plan',
  suspension: 'Suspensión',
  ending: 'Baja',
};

/** An `import` was already insured in the previous system, so it is no sale. */
export type EntryCause = 'purchase' | 'import' | 'family';
/** The last two are a relative's. A removal never says why, which may be a health fact. */
export type EndingCause = Ending['reason'] | 'lapse' | 'holder-ended' | 'removed';

export const CAUSE_NAMES: Record<EntryCause | EndingCause, string> = {
  purchase: 'Contratación',
  import: 'Traspaso del sistema anterior',
  family: 'Alta en el grupo familiar',
  ...ENDING_NAMES,
  lapse: 'Caducidad por falta de pago',
  'holder-ended': 'Baja del titular',
  removed: 'Baja del grupo familiar',
};

/** Where an insured person stands. Days of grace count as covered. */
export interface Position {
  planId: PlanId;
  isSuspended: boolean;
}

/** One change to one person's place on a policy. It names nobody. */
export interface Movement {
  kind: MovementKind;
  /** The first day on which it holds: for an ending, the first day off the policy. */
  day: Day;
  /** Set for entries and endings. */
  cause: EntryCause | EndingCause | null;
  policyNumber: string;
  /** `HOLDER`, or a relative's id. */
  personId: string;
  /** Null for the holder. */
  relation: Relation | null;
  /** Null off the policy, and so before an entry and after an ending. */
  before: Position | null;
  after: Position | null;
}
