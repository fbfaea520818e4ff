import { randomBytes } from 'node:crypto';
import type { Collection } from '@cobijo/domain/shared/storage/collection';
import type { Stored } from '@cobijo/domain/shared/storage/stored';
import { transact, type Change } from '../change';
import type { Context } from '../context';
import { sha256 } from '../random';

// Links of our own. A record keeps only hashes, each of a secret and the address that it went to.

type Linked = Stored & { linkHashes: string[] };

/** More than one, since a message can be sent again while the first is still unread. */
const LINKS_KEPT = 20;
const TOKEN = /^([a-z\d][\w-]{0,127})\.([\w-]{43})$/i;

const hashOf = (secret: string, address: string) => sha256(`${secret} ${address}`);

export async function newSecretLink<Doc extends Linked>(
  context: Context,
  route: string,
  about: { collection: Collection<Doc>; id: string; address: string },
): Promise<string> {
  const { collection, id, address } = about;
  const secret = randomBytes(32).toString('base64url');
  await transact(context, async (change) => {
    const record = await change.get(collection.doc(id));
    if (!record) return;
    const linkHashes = [...record.linkHashes, hashOf(secret, address)].slice(-LINKS_KEPT);
    change.set(collection, { ...record, linkHashes });
  });
  return `${context.siteUrl}${route}?oobCode=${id}.${secret}`;
}

/** The record that a token opens, if it was sent to the address that `addressOf` gives today. */
export async function recordOfLink<Doc extends Linked>(
  change: Change,
  collection: Collection<Doc>,
  token: string,
  addressOf: (record: Doc) => Promise<string | undefined> | string,
): Promise<Doc | null> {
  const [, id, secret] = TOKEN.exec(token) ?? [];
  if (!id || !secret) return null;
  const record = await change.get(collection.doc(id));
  const address = record && (await addressOf(record));
  return address && record.linkHashes.includes(hashOf(secret, address)) ? record : null;
}
