export const policyRoutes = {
  /** A health record, since it says whether anyone has an exclusion. */
  policy: (memberId: string, termId: string) => `/files/policies/${memberId}/${termId}`,
  policyWithoutHealth: (memberId: string, termId: string) =>
    `/files/policies/${memberId}/${termId}/without-health`,
};
