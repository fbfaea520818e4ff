import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { formatPhone } from '@cobijo/domain/shared/identifiers/phone';
import type { Member } from '@cobijo/domain/people/members/records';

export const BLANK_PROFILE = {
  firstName: '',
  lastName: '',
  cuil: '',
  birthDate: '',
  gender: '',
  phone: '',
  country: 'Argentina',
  city: '',
  address: '',
  producerDni: '',
};

export type ProfileValues = typeof BLANK_PROFILE & { healthConsent: boolean };

export const profileValuesOf = (member: Member): ProfileValues => ({
  firstName: member.firstName,
  lastName: member.lastName,
  cuil: formatCuil(member.cuil),
  birthDate: member.birthDate,
  gender: member.gender,
  phone: formatPhone(member.phone),
  country: member.country,
  city: member.city,
  address: member.address,
  producerDni: member.producer?.dni ?? '',
  healthConsent: member.healthConsent !== null,
});

/** From the moment a first payment is reported, only an admin changes who is covered. */
export const isIdentityLocked = (member?: Member | null) =>
  Boolean(member && (member.membership.hasPaid || member.membership.inReview));
