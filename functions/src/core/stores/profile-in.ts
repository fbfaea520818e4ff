import type { Profile } from '@cobijo/domain/people/members/records';

/** Only the profile's own fields, so that a password or a token beside them is never stored. */
export function profileIn(input: Profile): Profile {
  const { firstName, lastName, cuil, birthDate, gender, phone, country, city, address } = input;
  return { firstName, lastName, cuil, birthDate, gender, phone, country, city, address };
}

export const changedFields = (before: Profile, after: Profile) =>
  (Object.keys(after) as (keyof Profile)[]).filter((field) => after[field] !== before[field]);
