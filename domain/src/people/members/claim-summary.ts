import type { Day } from '../../shared/calendar/days';

export const CLAIM_STATUSES = [
  'reported',
  'awaiting-proof',
  'accepted',
  'rejected',
  'withdrawn',
  'paid',
] as const;
export type ClaimStatus = (typeof CLAIM_STATUSES)[number];

export const CLAIM_STATUS_NAMES: Record<ClaimStatus, string> = {
  reported: 'En evaluación',
  'awaiting-proof': 'Espera documentación',
  accepted: 'Aceptado',
  rejected: 'Rechazado',
  withdrawn: 'Retirado',
  paid: 'Pagado',
};

/** All that a producer learns of a claim, and only when the member chooses. */
export interface SharedClaim {
  number: string;
  /** To show it, call `claimStatusOn`. */
  status: ClaimStatus;
  reportedOn: Day;
  decisionDue: Day;
}

/** An entry of a member's `claims`. All staff read it, so it names no person, benefit or amount. */
export interface ClaimSummary extends SharedClaim {
  id: string;
  /** Something is still to be decided or paid. */
  isOpen: boolean;
  isShared: boolean;
}

type Clocked = Pick<SharedClaim, 'status' | 'decisionDue'>;

export const isUndecided = (status: ClaimStatus) =>
  status === 'reported' || status === 'awaiting-proof';

/** Silence accepts a claim on the day after its deadline, whether or not the job has stored that. */
export const claimStatusOn = ({ status, decisionDue }: Clocked, today: Day): ClaimStatus =>
  isUndecided(status) && today > decisionDue ? 'accepted' : status;
