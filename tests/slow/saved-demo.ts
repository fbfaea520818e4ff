import { cpSync, existsSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { demo, origin, PROJECT_ID } from '../../dev/launcher/profiles';
import { MINUTES_BETWEEN_SAVES } from '../../dev/launcher/stack/keep-saving';
import { behaviourPath, dataPath } from '../support/frozen-files';

export const READY = 'Ctrl-C saves the data';

const NOTES = `${origin(demo.ports.firestore)}/v1/projects/${PROJECT_ID}/databases/(default)/documents/notes`;
const headers = { authorization: 'Bearer owner', 'content-type': 'application/json' };

export const writeNote = (id: string) =>
  fetch(`${NOTES}/${id}`, { method: 'PATCH', headers, body: '{}' });
export const hasNote = async (id: string) => (await fetch(`${NOTES}/${id}`, { headers })).ok;

/** Leaves a checkout as a release's launcher did: its data, its sandbox's state and its settings. */
export function leaveAsRelease(checkout: string, release: string) {
  const folder = join(checkout, '.local/demo');
  for (const name of ['data', 'sandbox'])
    rmSync(join(folder, name), { recursive: true, force: true });
  cpSync(dataPath(release), join(folder, 'data'), { recursive: true });
  const sandbox = behaviourPath(release, 'sandbox');
  if (existsSync(sandbox)) cpSync(sandbox, join(folder, 'sandbox'), { recursive: true });
  cpSync(behaviourPath(release, 'settings.json'), join(checkout, 'settings.json'));
}

/** Waits for a whole save that began after this call. The version is the last thing that one writes. */
export async function nextAutosave(checkout: string) {
  const since = Date.now();
  const isNew = (name: string) =>
    (statSync(join(checkout, '.local/demo/data', name), { throwIfNoEntry: false })?.mtimeMs ?? 0) >
    since;
  await vi.waitUntil(() => isNew('firestore_export') && isNew('version.txt'), {
    timeout: (2 * MINUTES_BETWEEN_SAVES + 1) * 60_000,
    interval: 500,
  });
}
