import { admissionRefusal } from '@cobijo/domain/cover/family/admission';
import type { Relative, RelativeDetails } from '@cobijo/domain/people/members/relative';
import { followRelativeReviews } from '../../../core/stores/entry-review-store';
import { updateMember } from '../../../core/stores/member-store';
import type { Operation } from '../../../platform/operation';
import { receiveDeclaration } from '../declarations/receive-declaration';
import { tellHolder } from './relative-store';

/** Asks for a relative's entry, with their declaration. It gives no cover until an admin approves. */
export const addRelative: Operation<'addRelative'> = {
  access: 'customer',
  async run(context, input) {
    const { declarationId: id, form, relation, firstName, lastName, cuil, birthDate } = input;
    const isTotallyDisabled = relation === 'child' && input.isTotallyDisabled;
    const details: RelativeDetails = {
      relation,
      firstName,
      lastName,
      cuil,
      birthDate,
      ...(input.phone && { phone: input.phone }),
      isTotallyDisabled,
    };
    await receiveDeclaration(context, {
      id,
      form,
      relative: details,
      check(member) {
        const refusal = admissionRefusal(member, details, context.today);
        if (refusal) throw refusal;
      },
      async apply(change, member) {
        const { term } = member.membership;
        if (!term) throw new Error('A covered member has no term');
        const relative: Relative = {
          ...details,
          id,
          termId: term.id,
          declarationId: id,
          requestedAt: change.at,
          requestedOn: change.today,
          status: 'pending',
          rejectionReason: null,
          enteredOn: null,
          endsOn: null,
          ageEndTold: null,
        };
        // The new request takes the place of any earlier one for this person that led nowhere.
        const others = member.family.filter((each) => each.enteredOn || each.cuil !== cuil);
        await updateMember(change, member.id, { family: [...others, relative] });
        const replaced = member.family.filter((each) => !others.includes(each));
        await followRelativeReviews(change, member.id, [...replaced, relative]);
        change.audit('relative-requested', member.id, { relativeId: id, declarationId: id });
        await tellHolder(change, member, 'relative-requested', relative);
      },
    });
    return { relativeId: id };
  },
};
