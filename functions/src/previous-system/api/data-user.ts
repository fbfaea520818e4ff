import {
  awaitsAnonymousMoney,
  type AnonymousMoney,
} from '@cobijo/domain/billing/orders/anonymous-money';
import { needsDeclaration } from '@cobijo/domain/billing/orders/purchase';
import { PLANS } from '@cobijo/domain/catalogue/plans';
import { standingOn } from '@cobijo/domain/membership/standing';
import { isCovered } from '@cobijo/domain/membership/states';
import type { Member } from '@cobijo/domain/people/members/records';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { addDays, earliest, type Day } from '@cobijo/domain/shared/calendar/days';
import type { Context } from '../../platform/context';
import { CHARGE_DATE_FIELD, endOf, NONE, PLAN_FIELD, STATUS_FIELD } from './fields';
import { declarationLinkOf } from './tickets';
import { signatureOf, tokenIdOf } from './tokens';

/** An old client reads a plan with status `0` as awaiting approval, and a past date as expired. */
export function planFieldsOf(
  member: Pick<Member, 'membership' | 'choice'> & AnonymousMoney,
  today: Day,
) {
  const { membership, choice } = member;
  // Every payment that an old client makes is anonymous, and it expects to see it awaiting approval.
  const inReview = membership.inReview || awaitsAnonymousMoney(member);
  const standing = standingOn({ ...membership, inReview }, today);
  if (!('term' in standing)) {
    // Any other way of saying "no date" parses as a date in the past.
    const plan = choice ? PLANS[choice.planId].title : NONE;
    return { [STATUS_FIELD]: '0', [PLAN_FIELD]: plan, [CHARGE_DATE_FIELD]: '' };
  }
  const { state, plan, since, term } = standing;
  const lastDay =
    state === 'ended' ? earliest(term.chargeDate, addDays(since, -1)) : term.chargeDate;
  return {
    [STATUS_FIELD]: isCovered(state) ? '1' : '0',
    [PLAN_FIELD]: PLANS[plan.planId].title,
    [CHARGE_DATE_FIELD]: endOf(lastDay),
  };
}

/** For a login with no profile, such as an admin's. */
export const blankDataUser = (email: string) => ({
  first_name: '',
  last_Name: '',
  cuil: NONE,
  email,
  dni_productor: NONE,
  [STATUS_FIELD]: '0',
  [PLAN_FIELD]: NONE,
  [CHARGE_DATE_FIELD]: '',
  certificado_url: '',
  user_registration_input_phone_number: '',
  declaracion_jurada: 0,
});

export function dataUserOf(context: Context, member: Member, token: string) {
  const { today, siteUrl } = context;
  const planFields = planFieldsOf(member, today);
  const link = siteUrl + fileRoutes.certificateLink(tokenIdOf(token), signatureOf(token));
  const owesDeclaration = needsDeclaration(member, today) || !!member.declarationRequestedOn;
  return {
    first_name: member.firstName,
    last_Name: member.lastName,
    cuil: member.cuil || NONE,
    email: member.email,
    dni_productor: member.producer?.dni ?? NONE,
    ...planFields,
    certificado_url: planFields[STATUS_FIELD] === '1' ? link : '',
    user_registration_input_phone_number: member.phone,
    declaracion_jurada: owesDeclaration ? 0 : declarationLinkOf(context),
  };
}
