import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { ReleaseInterface } from './release-interface';

const FIXTURES = fileURLToPath(new URL('../fixtures', import.meta.url));

const versionsIn = (folder: string) =>
  readdirSync(join(FIXTURES, folder)).flatMap((name) => /^\d+\.\d+\.\d+/.exec(name) ?? []);

/** Every release that has anything frozen, so that a half-frozen one fails its tests. */
export const RELEASES = [...new Set(['releases', 'interfaces', 'behaviour'].flatMap(versionsIn))];

export const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));

/** The emulators' export of a release's demo. */
export const dataPath = (release: string) => join(FIXTURES, 'releases', release);

/** What a release's own code answered and wrote, and the settings that it shipped. */
export const behaviourPath = (release: string, name = '') =>
  join(FIXTURES, 'behaviour', release, name);

export const interfaceOf = (release: string): ReleaseInterface =>
  readJson(FIXTURES, 'interfaces', `${release}.json`);

/** The names of one kind that a release offered. An operation is an input with no field. */
export function offeredBy(release: string, kind: 'operation' | 'download' | 'page' | 'command') {
  const pattern = kind === 'operation' ? /^input (\w+): object$/ : new RegExp(`^${kind} (.*)`);
  return interfaceOf(release).offers.flatMap((offer) => pattern.exec(offer)?.[1] ?? []);
}
