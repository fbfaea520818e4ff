import type { PlanId } from '../../catalogue/plans';
import type { SignUpProgress } from '../../people/members/records';
import { addDays, dayOf, daysBetween, type Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { contactOfRow, type ClientContact } from '../client-contact';
import { clientOn } from '../client-standing';
import type { Proposal } from '../proposals/records';
import type { InsuredRow } from '../records';

export type LeadStep = 'sent' | 'opened' | 'expired' | 'declined' | SignUpProgress['step'];

/** A sale in progress, whether it is still a proposal or already an account. */
export interface Lead {
  name: string;
  contact: ClientContact;
  planId: PlanId | null;
  step: LeadStep;
  /** Null when a row of 1.0.0 does not say. */
  since: Day | null;
  /** They had a policy before, and have accepted a proposal for another. */
  isReturning?: boolean;
}

/** The way to a sale. None of it depends on what was declared, or on a medical review. */
export const LEAD_PATH: readonly LeadStep[] = [
  'sent',
  'opened',
  'registered',
  'declared',
  'in-review',
  'paid',
];

const LEAD_STEP_NAMES: Record<LeadStep, string> = {
  sent: 'Propuesta sin abrir',
  opened: 'Abrió la propuesta',
  expired: 'Propuesta vencida',
  declined: 'No le interesa',
  registered: 'Creó su cuenta',
  declared: 'Declaró, falta pagar',
  'in-review': 'Pago en revisión',
  paid: 'Pagó',
};

export const leadStepName = ({ step, isReturning }: Lead) =>
  isReturning && step === 'registered' ? 'Aceptó volver' : LEAD_STEP_NAMES[step];

export function leadOfProposal(proposal: Proposal, today: Day): Lead {
  const { name, client, planId, status, since, validThrough } = proposal;
  const about = { name, contact: { name, phone: client?.phone ?? '' }, planId };
  if (client && today > validThrough)
    return { ...about, step: 'expired', since: addDays(validThrough, 1) };
  return { ...about, step: status === 'accepted' ? 'registered' : status, since };
}

/** A row of 1.0.0 has no steps, and knows only of the account and of money. */
function progressOf({ signUp, membership, registeredAt }: InsuredRow) {
  if (signUp) return signUp;
  if (membership.term) return { step: 'paid', since: null } as const;
  return membership.inReview
    ? ({ step: 'in-review', since: null } as const)
    : ({ step: 'registered', since: dayOf(registeredAt) } as const);
}

export const leadOfRow = (row: InsuredRow, today: Day): Lead => ({
  name: row.name,
  contact: contactOfRow(row),
  planId: (row.choice ?? clientOn(row, today).plan)?.planId ?? null,
  isReturning: row.membership.term !== null && progressOf(row).step !== 'paid',
  ...progressOf(row),
});

export function describeSince(since: Day, today: Day): string {
  const days = daysBetween(since, today);
  if (days <= 0) return 'Desde hoy';
  return days === 1 ? 'Desde ayer' : `Desde el ${formatDay(since)}, hace ${days} días`;
}
