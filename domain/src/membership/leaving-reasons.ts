/** Why a member says that they cancelled. The list is closed, so that no health fact can be given. */
export const LEAVING_REASONS = [
  'price',
  'other-cover',
  'unused',
  'benefits',
  'service',
  'moved',
  'other',
] as const;
export type LeavingReason = (typeof LEAVING_REASONS)[number];

/** As the member chooses it, and as staff read it. */
export const LEAVING_REASON_NAMES: Record<LeavingReason, string> = {
  price: 'El precio',
  'other-cover': 'Otra cobertura',
  unused: 'Poco uso del plan',
  benefits: 'Lo que cubre el plan',
  service: 'La atención recibida',
  moved: 'Una mudanza',
  other: 'Otro motivo',
};
