// What every topic needs to know of carers. Their operations are in `people/carers`.
import type { Carer, Member } from './records';

/**
 * The one rule of access to a holder's account. Operations and `/files` ask it, and `actsFor` in
 * `firestore.rules` repeats it, which the access table holds to the same answers.
 */
export const mayActFor = (uid: string, holder: Pick<Member, 'id' | 'carer'>) =>
  holder.id === uid || holder.carer?.id === uid;

export const hasLogin = ({ email }: Pick<Member, 'email'>) => email !== '';

/** Not a prospect: nothing should ask this person to finish a purchase of their own. */
export const onlyCares = ({ cameToCare, membership }: Pick<Member, 'cameToCare' | 'membership'>) =>
  cameToCare === true && !membership.hasPaid && !membership.inReview;

/** They registered as a carer, and have not given the rest of what a purchase needs. */
export const hasOnlyCarerDetails = (member: Member) => onlyCares(member) && !member.healthConsent;

export const carerCopyOf = (
  { id, firstName, lastName, email, phone }: Member,
  since: Carer['since'],
): Carer => ({ id, firstName, lastName, email, phone, since });

type Reachable = Pick<Member, 'email' | 'contactEmail' | 'carer'>;

/** The holder's own address, with a login or without. Empty if they have none. */
export const ownAddressOf = ({ email, contactEmail = '' }: Reachable) => email || contactEmail;

export interface NoticeReader {
  to: string;
  /** Set when the address is the carer's. */
  carerId?: string;
}

/** Who gets a holder's notices. The first is whoever must act on them, and has a login to do it. */
export function noticeReadersOf(member: Reachable): NoticeReader[] {
  const { carer } = member;
  const own = { to: ownAddressOf(member) };
  if (!carer) return own.to ? [own] : [];
  const theirs = { to: carer.email, carerId: carer.id };
  if (!own.to || own.to === theirs.to) return [theirs];
  return hasLogin(member) ? [own, theirs] : [theirs, own];
}

/** The login whose address must work for a holder's notices to be acted on. */
export const noticeLoginOf = (member: Member) => (!hasLogin(member) && member.carer) || member;

/** Empty when nobody would read it. */
export const noticeAddressOf = (member: Reachable) => noticeReadersOf(member)[0]?.to ?? '';
