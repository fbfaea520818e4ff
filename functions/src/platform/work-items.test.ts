import type { Stored } from '@cobijo/domain/shared/storage/stored';
import { expect, test } from 'vitest';
import { followInQueue } from './work-items';

const memberWaitingSince = (familyWaitingSince: string | null) => ({
  id: 'ana',
  schemaVersion: 1,
  firstName: 'Ana',
  lastName: 'Paz',
  familyWaitingSince,
});
const [WAITING, SETTLED] = [memberWaitingSince('2027-01-31T12:00:00Z'), memberWaitingSince(null)];
const REMOVAL = ['delete work/family_ana'];

async function writesFor(path: string, before: Stored | null | undefined, after: Stored | null) {
  const writes: string[] = [];
  await followInQueue(
    {
      get: <Doc>() => Promise.resolve(after as Doc),
      set: ({ doc }, { id, subject }) => writes.push(`set ${doc(id)} ${subject}`),
      delete: (gone) => writes.push(`delete ${gone}`),
    },
    path,
    before,
    after,
  );
  return writes;
}

test('a record that begins to wait gets a row, and loses it when settled or deleted', async () => {
  expect(await writesFor('users/ana', SETTLED, WAITING)).toEqual(['set work/family_ana Ana Paz']);
  expect(await writesFor('users/ana', WAITING, SETTLED)).toEqual(REMOVAL);
  expect(await writesFor('users/ana', WAITING, null)).toEqual(REMOVAL);
});

test('a record that was not read first may have had a row', async () => {
  expect(await writesFor('users/ana', undefined, SETTLED)).toEqual(REMOVAL);
});

test('saving a record that never waited costs no write', async () => {
  expect(await writesFor('users/ana', SETTLED, SETTLED)).toEqual([]);
  expect(await writesFor('users/ana', null, SETTLED)).toEqual([]);
  expect(await writesFor('users/ana/certificates/ana', undefined, WAITING)).toEqual([]);
});
