import { randomBytes } from 'node:crypto';
import type { ShortLived } from '@cobijo/domain/previous-system/api/records';
import type { Context } from '../../platform/context';
import { stored } from '../../platform/store';

export const DAY_MS = 86_400_000;

/** Only its hash is ever stored. */
export const newSecret = () => randomBytes(32).toString('hex');

export function shortLived({ now }: Context, id: string, lifeMs: number): ShortLived {
  const expiresAt = new Date(now().getTime() + lifeMs);
  return { ...stored(id), endsAt: expiresAt.toISOString(), expiresAt };
}

export const ifAlive = <Doc extends ShortLived>({ now }: Context, record: Doc | null) =>
  record && now().toISOString() < record.endsAt ? record : null;
