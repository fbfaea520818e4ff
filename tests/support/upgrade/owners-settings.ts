import { PRODUCTION_SETTINGS } from '@cobijo/dev/deploy/test-settings';
import { behaviourPath, readJson } from '../frozen-files';

function filledIn(shipped: unknown, real: unknown): unknown {
  if (typeof shipped !== 'object' || shipped === null || Array.isArray(shipped))
    return real ?? shipped;
  const entries = Object.entries(shipped);
  return Object.fromEntries(entries.map(([name, each]) => [name, filledIn(each, real?.[name])]));
}

/** A release's settings.json as its owner deployed it: that release's settings alone, with real values. */
export const ownersSettingsOf = (release: string) =>
  filledIn(readJson(behaviourPath(release, 'settings.json')), PRODUCTION_SETTINGS);
