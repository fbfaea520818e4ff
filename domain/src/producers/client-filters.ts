import type { PlanId } from '../catalogue/plans';
import type { MembershipState } from '../membership/types';

/** The keys are in the list's address. */
export const CLIENT_GROUPS = {
  activos: { label: 'Activos', states: ['active'] },
  'en-gracia': { label: 'En gracia', states: ['grace'] },
  suspendidos: { label: 'Suspendidos', states: ['suspended'] },
  'sin-pagar': { label: 'Sin pagar o con el pago en revisión', states: ['none', 'pending'] },
  terminados: { label: 'Caducados y finalizados', states: ['lapsed', 'ended'] },
} satisfies Record<string, { label: string; states: MembershipState[] }>;

export type ClientGroup = keyof typeof CLIENT_GROUPS;

export interface ClientFilters {
  states?: MembershipState[];
  planId?: PlanId;
}

/** `name` puts small letters and accents last. It serves until every row has its `sortName`. */
export type ClientOrder = 'registeredAt' | 'chargeDate' | 'sortName' | 'name';
