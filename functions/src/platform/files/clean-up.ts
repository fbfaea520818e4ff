import type { Job } from '../jobs/job';
import type { Context } from '../context';
import { deleteFile } from './bucket';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';

/** How long a file may wait for the call that makes it someone's. */
export const UPLOAD_DAYS = 7;

const PAGE_SIZE = 1000;
const INBOXES = ['uploads/', storagePaths.unclaimed('')];

/** By real time, as Storage stamps it: the demo clock must not take a file from under its sender. */
async function* abandonedUploads({ bucket, now }: Context): AsyncGenerator<string[]> {
  const cutOff = now().getTime() - UPLOAD_DAYS * 86_400_000;
  for (const prefix of INBOXES) {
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

/** Deletes uploads that nothing claimed. They may hold health data, and nobody can reach them. */
export const cleanUp: Job = (runner, context) =>
  runner.sweep(abandonedUploads(context), (path) => deleteFile(context, path));
