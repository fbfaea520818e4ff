import { unusedDeclaration } from '../../billing/orders/purchase';
import { runningTerm } from '../../membership/standing';
import type { Member, SignUpProgress } from '../../people/members/records';
import { dayOf, earliest, type Day } from '../../shared/calendar/days';

type Buyer = Pick<Member, 'signUp' | 'membership' | 'declaration' | 'createdAt'>;

/** A reviewer's asking for another declaration is a health fact, so it moves nobody back a step. */
function unpaidStepOf(buyer: Buyer): SignUpProgress['step'] {
  if (buyer.membership.inReview) return 'in-review';
  return unusedDeclaration(buyer) ? 'declared' : 'registered';
}

/** For a sign-up from before the steps were kept, the nearest day that its record has. */
function estimatedStart(buyer: Buyer, step: SignUpProgress['step'], today: Day): Day {
  if (step === 'in-review') return today;
  const declaredOn = step === 'declared' ? buyer.declaration?.declaredOn : null;
  return earliest(declaredOn ?? dayOf(buyer.createdAt), today);
}

/** The day changes only with the step, so a second declaration leaves no trace here. */
export function signUpProgressOf(buyer: Buyer, today: Day): SignUpProgress | null {
  const { signUp, membership } = buyer;
  if (membership.term) {
    if (signUp?.afterTermId === membership.term.id && !runningTerm(membership, today)) {
      const step = unpaidStepOf(buyer);
      return signUp.step === step ? signUp : { ...signUp, step, since: today };
    }
    if (signUp?.step === 'paid') return signUp;
    const isImported = membership.term.declarationId === null;
    return signUp && !isImported ? { step: 'paid', since: today } : null;
  }
  const step = unpaidStepOf(buyer);
  if (signUp?.step === step) return signUp;
  return { step, since: signUp ? today : estimatedStart(buyer, step, today) };
}

/** A former member who accepts a proposal is a sale in progress again. */
export function signUpOnReturning(buyer: Buyer, today: Day): SignUpProgress | null {
  const { term } = buyer.membership;
  return term && { step: unpaidStepOf(buyer), since: today, afterTermId: term.id };
}
