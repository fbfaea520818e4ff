import { hasOnlyCarerDetails } from '@cobijo/domain/people/members/care';
import { fullName } from '@cobijo/domain/people/members/records';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { loadCaller, updateMember } from '../../../core/stores/member-store';
import { changedFields, profileIn } from '../../../core/stores/profile-in';
import { uidOf } from '../../../platform/access';
import { transact } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { finishRegistration, loginOfRegistration } from '../auth/register';

/**
 * An account for someone who buys nothing for themselves. It has no address and no health consent,
 * which the complete-data form asks for if they ever do.
 */
export const registerCarer: Operation<'registerCarer'> = {
  access: 'anyone',
  async run(context, input) {
    const { firstName, lastName, cuil, birthDate, phone, email } = input;
    await limitRate(context, 'publicCallsByAddress', context.address);
    const uid = await loginOfRegistration(context, input, fullName(input));
    await finishRegistration({ ...context, caller: { uid } }, () => ({
      firstName,
      lastName,
      cuil,
      birthDate,
      phone,
      email,
      gender: 'Other',
      country: 'Argentina',
      city: '',
      address: '',
      producer: null,
      choice: null,
      healthConsent: null,
      cameToCare: true,
    }));
    return { uid };
  },
};

/** Only until they complete their data, since a declaration or a policy may then rest on these. */
export const saveCarerDetails: Operation<'saveCarerDetails'> = {
  access: 'customer',
  isPersonal: true,
  async run(context, { firstName, lastName, cuil, birthDate, phone }) {
    await limitRate(context, 'profileChangesByUser', uidOf(context));
    return transact(context, async (change) => {
      const member = await loadCaller(change);
      if (!hasOnlyCarerDetails(member))
        throw new Refusal('conflict', 'Cambie sus datos desde «Mis datos», en su perfil.');
      const details = { firstName, lastName, cuil, birthDate, phone };
      const fields = changedFields(member, { ...profileIn(member), ...details }).join();
      if (!fields) return null;
      await updateMember(change, member.id, details);
      change.audit('profile-saved', member.id, { fields });
      return null;
    });
  },
};
