// Links whose record keeps the secret itself, so that the same link can be given again. They are
// only for secrets that open nothing beyond that record. For the rest, see `auth/own-links.ts`.
import { randomBytes } from 'node:crypto';
import { ID_PATTERN } from '@cobijo/domain/shared/schema/fields';
import type { Collection } from '@cobijo/domain/shared/storage/collection';
import type { Change } from './change';
import { sha256 } from './random';

export const newLinkSecret = () => randomBytes(16).toString('hex');

export async function recordOfKeptLink<Doc extends { secret: string | null }>(
  change: Change,
  collection: Collection<Doc>,
  token: string,
): Promise<Doc | null> {
  const [id = '', secret = ''] = token.split('.');
  if (!ID_PATTERN.test(id)) return null;
  const record = await change.get(collection.doc(id));
  // Hashed, so that the time a comparison takes says nothing of the secret.
  return record?.secret && sha256(record.secret) === sha256(secret) ? record : null;
}
