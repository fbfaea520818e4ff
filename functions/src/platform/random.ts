import { createHash, randomBytes, randomInt } from 'node:crypto';
import type { Random } from '@cobijo/domain/shared/identifiers/codes';

export const random: Random = (bound) => randomInt(bound);

export const newId = () => randomBytes(10).toString('hex');

export const sha256 = (data: string | Uint8Array) =>
  createHash('sha256').update(data).digest('hex');
