import { isLeftToDebit } from '@cobijo/domain/billing/cards/debit';
import { whyLeftToDebit } from '@cobijo/domain/billing/cards/debit-wording';
import {
  ageProblemFor,
  lacksProfileData,
  needsDeclaration,
} from '@cobijo/domain/billing/orders/purchase';
import type { PlanId } from '@cobijo/domain/catalogue/plans';
import { isLeaving } from '@cobijo/domain/membership/ending';
import { runningTerm } from '@cobijo/domain/membership/standing';
import type { Member } from '@cobijo/domain/people/members/records';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { invalidField, Refusal } from '@cobijo/domain/shared/refusal';

/** What must hold before we ask anyone for money, by any method. */
export function checkBuyer(member: Member, planId: PlanId, today: Day): void {
  if (lacksProfileData(member)) throw new Refusal('conflict', 'Complete sus datos antes de pagar.');
  if (needsDeclaration(member, today))
    throw new Refusal('conflict', 'Suba su declaración jurada antes de pagar.');
  const ageProblem = ageProblemFor(member, planId, today);
  if (ageProblem) throw invalidField('planId', ageProblem.message);
}

export function checkNotLeaving({ membership }: Member, today: Day): void {
  if (!isLeaving(runningTerm(membership, today))) return;
  throw new Refusal(
    'conflict',
    'Su póliza tiene fecha de baja, así que no tiene nada para pagar. Si ya envió dinero, escríbanos.',
  );
}

export function checkNotLeftToDebit(member: Member, today: Day): void {
  if (!isLeftToDebit(member, today)) return;
  throw new Refusal('conflict', whyLeftToDebit(member, today));
}
