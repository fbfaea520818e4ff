import type { Job } from '../jobs/job';
import type { Context } from '../context';
import { deleteFile } from './bucket';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';

/** How long a file may wait for the call that makes it someone's. */
export const UPLOAD_DAYS = 7;

const PAGE_SIZE = 1000;

/** The days that a file may stay in each folder. An export that is this old has outlived its job. */
const KEPT_DAYS = {
  'uploads/': UPLOAD_DAYS,
  [storagePaths.unclaimed('')]: UPLOAD_DAYS,
  [storagePaths.exports]: 2,
};

/** By real time, as Storage stamps it: the demo clock must not take a file from under its sender. */
async function* abandonedFiles({ bucket, now }: Context): AsyncGenerator<string[]> {
  for (const [prefix, days] of Object.entries(KEPT_DAYS)) {
    const cutOff = now().getTime() - days * 86_400_000;
    let pageToken: string | undefined;
    do {
      const query = { prefix, pageToken, maxResults: PAGE_SIZE, autoPaginate: false };
      const [files, next] = await bucket.getFiles(query);
      yield files
        .filter(({ metadata }) => Date.parse(metadata.timeCreated ?? '') <= cutOff)
        .map(({ name }) => name);
      pageToken = (next as { pageToken?: string } | null)?.pageToken;
    } while (pageToken);
  }
}

/** Deletes files that nothing claimed. They may hold health data, and nobody can reach them. */
export const cleanUp: Job = (runner, context) =>
  runner.sweep(abandonedFiles(context), (path) => deleteFile(context, path));
