import { newVerificationCode, type Random } from '@cobijo/domain/shared/identifiers/codes';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Change } from '../../platform/change';
import { random } from '../../platform/random';
import { stored } from '../../platform/store';

type Kind = 'cuil' | 'reference' | 'policy' | 'verification' | 'claim';

export const reservationPath = (kind: Kind, value: string) =>
  collections.reservations.doc(`${kind}-${value}`);

/** Whether the value is now this member's. */
export async function reserve(
  change: Change,
  kind: Kind,
  value: string,
  memberId: string,
): Promise<boolean> {
  const held = await change.get(reservationPath(kind, value));
  if (!held) change.create(collections.reservations, { ...stored(`${kind}-${value}`), memberId });
  return !held || held.memberId === memberId;
}

/** Draws codes until one is free. */
export async function reserveCode(
  change: Change,
  kind: Kind,
  draw: (random: Random) => string,
  memberId: string,
): Promise<string> {
  const code = draw(random);
  return (await reserve(change, kind, code, memberId))
    ? code
    : reserveCode(change, kind, draw, memberId);
}

/** For a certificate or a card. Each is drawn by itself, so that none gives away another. */
export const reserveVerificationCode = (change: Change, memberId: string) =>
  reserveCode(change, 'verification', newVerificationCode, memberId);

export async function releaseCuil(change: Change, member: Member): Promise<void> {
  const path = reservationPath('cuil', member.cuil);
  if ((await change.get(path))?.memberId === member.id) change.delete(path);
}
