/** The records tried are the member's, whose producer is `producer`. `stranger` is another customer. */
export const ANYONE = 'owner treasury support medical member stranger producer visitor';
export const STAFF = 'owner treasury support medical';
export const OWNER = 'owner';
export const TREASURY = 'owner treasury';
export const SUPPORT = 'owner support';
export const MEDICAL = 'owner medical';
export const CUSTOMERS = 'member stranger';
export const NOBODY = '';

export const ACTORS = ANYONE.split(' ');

/**
 * Each asks on the member's behalf. Their carer gets whatever a table gives the member, except for
 * what belongs to a login. A removed carer, and the carer of someone else, get only what anyone does.
 */
export const CARERS = ['carer', 'removed-carer', 'other-carer'];
const NEVER_ON_BEHALF = [
  ...['changePassword', 'requestEmailChange', 'resendVerification', 'restoreOwnAddress'],
  ...['acceptCare', 'addHolder', 'addHolderByProposal', 'saveCarerDetails'],
  ...['roles', 'sessionEnds'],
];

export function carersFor(name: string, allowed: string) {
  if (allowed === ANYONE) return CARERS.join(' ');
  return allowed.split(' ').includes('member') && !NEVER_ON_BEHALF.includes(name)
    ? 'carer'
    : NOBODY;
}
