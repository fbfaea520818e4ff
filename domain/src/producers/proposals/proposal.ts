import { entryAgeProblem } from '../../catalogue/eligibility';
import { runningTerm } from '../../membership/standing';
import type { Member } from '../../people/members/records';
import { addDays, type Day } from '../../shared/calendar/days';
import { settings } from '../../shared/settings';
import { dueFrom } from '../../shared/storage/due-mark';
import type { Proposal, ProposedClient } from './records';

/** How long a link works, after the day on which it is made. */
export const PROPOSAL_DAYS = 7;
/** How long a proposal is kept once it has expired or been answered. */
export const PROPOSAL_KEPT_DAYS = 30;
export const MAILS_PER_PROPOSAL = 3;

type Unanswered = Proposal & { client: ProposedClient };

export const isUnanswered = (proposal: Proposal): proposal is Unanswered =>
  proposal.client !== null;

export const isLive = (proposal: Proposal, today: Day) =>
  isUnanswered(proposal) && today <= proposal.validThrough;

export function newLink(secret: string, today: Day) {
  const validThrough = addDays(today, PROPOSAL_DAYS);
  const deleteDue = dueFrom(addDays(validThrough, PROPOSAL_KEPT_DAYS + 1));
  return { status: 'sent' as const, since: today, secret, validThrough, deleteDue };
}

/** Either answer leaves none of the client's details. */
export const answered = (
  proposal: Proposal,
  status: 'accepted' | 'declined',
  today: Day,
): Proposal => ({
  ...proposal,
  status,
  since: today,
  client: null,
  mailIds: [],
  deleteDue: dueFrom(addDays(today, PROPOSAL_KEPT_DAYS)),
});

/** Why an account that already exists cannot take a proposal. Only its own user is told. */
export function acceptanceProblem(
  member: Member,
  { planId, producerId }: Pick<Proposal, 'planId' | 'producerId'>,
  today: Day,
): string | null {
  const { membership, producer } = member;
  if (runningTerm(membership, today))
    return 'Esta cuenta ya tiene un plan, así que no necesita la propuesta. Puede verlo o cambiarlo desde su cuenta.';
  if (membership.inReview)
    return 'Estamos revisando un pago de esta cuenta, así que no necesita la propuesta.';
  if (membership.hasPaid && producerId && producerId !== producer?.id)
    return `Esta cuenta ya tuvo una póliza, y su productor solo lo cambia administración. Escriba a ${settings.emails.support}, o vuelva a contratar desde su cuenta.`;
  return entryAgeProblem(planId, member.birthDate, today)?.message ?? null;
}
