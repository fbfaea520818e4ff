import type { Stored } from '@cobijo/domain/shared/storage/stored';
import { expect, test } from 'vitest';
import { followInQueue } from './work-items';

const reviewWaitingFor = (turn: string | null) => ({
  id: 'one',
  schemaVersion: 1,
  memberId: 'ana',
  steps: [{ kind: 'opened' }],
  turn,
});
const [WAITING, SETTLED] = [reviewWaitingFor('reviewer'), reviewWaitingFor(null)];
const REMOVAL = ['delete work/entry_one'];

async function writesFor(path: string, before: Stored | null | undefined, after: Stored | null) {
  const writes: string[] = [];
  await followInQueue(
    {
      get: <Doc>() => Promise.resolve({ firstName: 'Ana', lastName: 'Paz' } as Doc),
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
  expect(await writesFor('entryReviews/one', SETTLED, WAITING)).toEqual([
    'set work/entry_one Ana Paz',
  ]);
  expect(await writesFor('entryReviews/one', WAITING, SETTLED)).toEqual(REMOVAL);
  expect(await writesFor('entryReviews/one', WAITING, null)).toEqual(REMOVAL);
});

test('a record that was not read first may have had a row', async () => {
  expect(await writesFor('entryReviews/one', undefined, SETTLED)).toEqual(REMOVAL);
});

test('saving a record that never waited costs no write', async () => {
  expect(await writesFor('entryReviews/one', SETTLED, SETTLED)).toEqual([]);
  expect(await writesFor('entryReviews/one', null, SETTLED)).toEqual([]);
  expect(await writesFor('entryReviews/one/beneath/one', undefined, WAITING)).toEqual([]);
});
