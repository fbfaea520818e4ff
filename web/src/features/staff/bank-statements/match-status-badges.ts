import type { MatchStatus } from '@cobijo/domain/billing/bank-statements/types';

export const MATCH_STATUS_BADGES = {
  certain: { one: 'Coincidencia segura', many: 'Coincidencias seguras', tone: 'success' },
  likely: { one: 'Probable', many: 'Probables', tone: 'warning' },
  unmatched: { one: 'Sin coincidencia', many: 'Sin coincidencia', tone: 'danger' },
  'hand-approved': { one: 'Aprobado a mano', many: 'Aprobados a mano', tone: 'info' },
  used: { one: 'Resuelto', many: 'Resueltos', tone: 'neutral' },
} as const satisfies Record<MatchStatus, object>;
