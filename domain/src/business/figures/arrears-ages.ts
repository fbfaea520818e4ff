import { GRACE_DAYS } from '../../catalogue/policy';

/** Two bands within the days of grace, and two of suspension. Youngest first. */
export const ARREARS_AGES = ['early-grace', 'late-grace', 'suspended', 'near-lapse'] as const;
export type ArrearsAge = (typeof ARREARS_AGES)[number];

const HALF_GRACE = Math.floor(GRACE_DAYS / 2);

export function arrearsAgeOf(daysOverdue: number): ArrearsAge {
  if (daysOverdue <= HALF_GRACE) return 'early-grace';
  if (daysOverdue <= GRACE_DAYS) return 'late-grace';
  return daysOverdue <= 2 * GRACE_DAYS ? 'suspended' : 'near-lapse';
}

export const ARREARS_AGE_NAMES: Record<ArrearsAge, string> = {
  'early-grace': `Hasta ${HALF_GRACE} días`,
  'late-grace': `De ${HALF_GRACE + 1} a ${GRACE_DAYS} días`,
  suspended: `De ${GRACE_DAYS + 1} a ${2 * GRACE_DAYS} días`,
  'near-lapse': `Más de ${2 * GRACE_DAYS} días`,
};

export const isPastGrace = (age: ArrearsAge) => age === 'suspended' || age === 'near-lapse';
