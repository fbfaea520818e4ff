import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Stage } from '@cobijo/dev/stage/stage';
import { writeFile } from '@cobijo/functions/platform/files/bucket';
import { postJson } from './http';
import { projectIdOf } from './stages';

const FOLDER = fileURLToPath(new URL('../fixtures/releases', import.meta.url));

export const RELEASES = readdirSync(FOLDER).filter((name) => /^\d/.test(name));

const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));

async function askEmulator(host: string | undefined, path: string, body: object) {
  const response = await postJson(`http://${host}/${path}`, body, {
    authorization: 'Bearer owner',
  });
  const answer = await response.json();
  if (!response.ok || answer.error?.length) throw new Error(`${path}: ${JSON.stringify(answer)}`);
}

/** Loads a frozen export into a private stage of the running emulators: records, logins and files. */
export async function openRelease(stage: Stage, release: string): Promise<void> {
  const folder = join(FOLDER, release);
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
