import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../../package.json';
import { localEnvironment } from '../environment';
import { step } from '../output';
import { run } from '../process/children';
import { bundleScript } from '../process/script';
import { logPath, type Profile } from '../profiles';

/** Release 1.0.0 wrote none. */
const versionFile = (savedData: string) => join(savedData, 'version.txt');

export function markVersion(savedData: string) {
  writeFileSync(versionFile(savedData), manifest.version);
}

/** Migrates the running demo, if its data was saved by another version. */
export async function upgradeIfOld(profile: Profile, savedData: string) {
  const file = versionFile(savedData);
  if (existsSync(file) && readFileSync(file, 'utf8') === manifest.version) return;
  const script = await bundleScript(profile, 'dev/demo/upgrade.ts');
  const options = { env: await localEnvironment(profile), log: logPath(profile, 'upgrade') };
  await step(`Upgrading the saved data to ${manifest.version}`, () =>
    run(
      'The saved data could not be upgraded. `npm start -- --reset` starts over without it.',
      script.install(),
      options,
    ),
  );
}
