// A TTL policy passes over a field that is not a timestamp, and the emulator never applies one.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { fromRoot } from '@cobijo/dev/launcher/paths';
import { listFiles } from '@cobijo/dev/launcher/stack/files';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { shortLived } from '@cobijo/functions/previous-system/api/short-lived';
import { limitRate } from '@cobijo/functions/platform/rate-limit';
import { Timestamp } from 'firebase-admin/firestore';
import { expect, test } from 'vitest';
import { privateStage } from '../support/stages';

const MINUTE_MS = 60_000;
const NOW = new Date('2027-01-31T12:00:00Z');
const context = privateStage().context('system', { now: () => NOW });

const WRITERS = [
  {
    file: 'platform/jobs/run-job.ts',
    collection: 'jobs',
    minutes: 90 * 24 * 60 + 4,
    write: () => runNamedJob(context, 'certificates'),
  },
  {
    file: 'previous-system/api/short-lived.ts',
    collection: 'legacyTokens',
    minutes: 1,
    write: () => context.db.doc('legacyTokens/a').set(shortLived(context, 'a', MINUTE_MS)),
  },
  {
    file: 'platform/rate-limit.ts',
    collection: 'rateLimits',
    minutes: 15,
    write: () => limitRate(context, 'ordersByUser', 'someone'),
  },
];

test.each(WRITERS)(
  '$file stores its expiry as a timestamp',
  async ({ collection, minutes, write }) => {
    await write();
    const { docs } = await context.db.collection(collection).get();
    expect(docs.map((doc) => doc.get('expiresAt'))).toStrictEqual([
      Timestamp.fromMillis(NOW.getTime() + minutes * MINUTE_MS),
    ]);
  },
);

test('nothing else sets an expiry', () => {
  const folder = fromRoot('functions/src');
  const files = listFiles(folder).filter(
    (file) => !file.endsWith('.test.ts') && /\bexpiresAt\b/.test(readFileSync(file, 'utf8')),
  );
  expect(files.map((file) => relative(folder, file)).sort()).toEqual(
    WRITERS.map(({ file }) => file).sort(),
  );
});
