import { PLANS, type PlanId } from '../../catalogue/plans';
import { STATE_NAMES } from '../../membership/states';
import type { MembershipState } from '../../membership/types';
import { recordId } from '../../shared/audit/details';
import { auditEvent, impersonal, optional } from '../../shared/audit/event';

const flag = (words: string) => impersonal((isSet: boolean) => (isSet ? words : null));

export const memberListEvents = {
  'members-exported': auditEvent('Lista de titulares exportada', {
    count: impersonal((count: number) => `Titulares: ${count}`),
    state: optional(impersonal((state: MembershipState) => `Estado: ${STATE_NAMES[state]}`)),
    planId: optional(impersonal((planId: PlanId) => `Plan: ${PLANS[planId].title}`)),
    producerId: optional(recordId),
    isByProducer: flag('Por productor'),
    isOwing: flag('Con deuda'),
    isFallingDue: optional(flag('Por vencer')),
    /** Not its text, which may name someone who is later erased. */
    isSearch: flag('Con una búsqueda'),
  }),
  'transfers-exported': auditEvent('Lista de transferencias exportada', {
    count: impersonal((count: number) => `Transferencias: ${count}`),
    isReviewed: flag('Revisadas'),
    isSearch: flag('Con una búsqueda'),
  }),
};
