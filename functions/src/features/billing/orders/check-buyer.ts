import { hasActiveDebit, isLeftToDebit } from '@cobijo/domain/billing/cards/debit';
import { whyLeftToDebit } from '@cobijo/domain/billing/cards/debit-wording';
import {
  ageProblemFor,
  lacksProfileData,
  needsDeclaration,
} from '@cobijo/domain/billing/orders/purchase';
import { canChangePlan, isSameChoice } from '@cobijo/domain/billing/orders/quote';
import type { PlanId } from '@cobijo/domain/catalogue/plans';
import type { PlanChoice } from '@cobijo/domain/catalogue/prices';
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

/** The debit would go on charging its own plan, month by month. */
export function checkKeepsDebitedPlan(member: Member, choice: PlanChoice, today: Day): void {
  const term = runningTerm(member.membership, today);
  if (!term || !hasActiveDebit(member) || !canChangePlan(member.membership, today)) return;
  if (isSameChoice(choice, term.renewsAs)) return;
  throw new Refusal(
    'conflict',
    'Para cambiar de plan o de facturación, detenga antes el débito automático.',
  );
}
