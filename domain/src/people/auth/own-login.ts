/**
 * Whether our server made this login, and so asked for whatever it takes to have one. Auth lets
 * only the server choose a uid, and its own mix upper and lower case. `storage.rules` has the same test.
 */
export const isOwnUid = (uid: string) => /^(?:imported-)?[0-9a-f]{20,28}$/.test(uid);

/** The token claim that lets any other login upload, once it is known as a member's or staff's. */
export const UPLOAD_CLAIM = 'mayUpload';

export const mayUpload = (uid: string, claims: Record<string, unknown> = {}) =>
  isOwnUid(uid) || claims[UPLOAD_CLAIM] === true;
