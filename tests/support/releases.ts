import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Stage } from '@cobijo/dev/stage/stage';
import { collections } from '@cobijo/domain/registry/collections';
import { writeFile } from '@cobijo/functions/platform/files/bucket';
import { dataPath, readJson } from './frozen-files';
import { postJson } from './http';
import { recordsIn } from './records';
import { privateStage, projectIdOf } from './stages';

async function askEmulator(host: string | undefined, path: string, body: object) {
  const response = await postJson(`http://${host}/${path}`, body, {
    authorization: 'Bearer owner',
  });
  const answer = await response.json();
  if (!response.ok || answer.error?.length) throw new Error(`${path}: ${JSON.stringify(answer)}`);
}

/** Loads a frozen export into a private stage of the running emulators: records, logins and files. */
export async function openRelease(stage: Stage, release: string): Promise<void> {
  const folder = dataPath(release);
  const { firestore, auth, storage } = readJson(folder, 'firebase-export-metadata.json');
  const project = `projects/${projectIdOf(stage)}`;
  const database = `${project}/databases/(default)`;

  await askEmulator(process.env.FIRESTORE_EMULATOR_HOST, `emulator/v1/${database}:import`, {
    database,
    export_directory: join(folder, firestore.metadata_file),
  });
  await askEmulator(
    process.env.FIREBASE_AUTH_EMULATOR_HOST,
    `identitytoolkit.googleapis.com/v1/${project}/accounts:batchCreate`,
    { users: readJson(folder, auth.path, 'accounts.json').users },
  );
  const files = join(folder, storage.path);
  for (const blob of readdirSync(join(files, 'blobs'))) {
    const { name, contentType } = readJson(files, 'metadata', `${blob}.json`);
    const bytes = readFileSync(join(files, 'blobs', blob));
    await writeFile(stage.context('system'), name, bytes, contentType);
  }
}

/** A project with a release's data, on the last day that it was used. */
export async function stageOfRelease(release: string, stage = privateStage()): Promise<Stage> {
  await openRelease(stage, release);
  const members = await recordsIn(stage, collections.members);
  const days = members.map(({ membership }) => membership.judgedOn);
  return stage.on(days.sort().at(-1)!);
}
