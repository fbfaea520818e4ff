import { spawnSync } from 'node:child_process';
import { settings } from '@cobijo/domain/shared/settings';
import { buildRelease, RELEASE } from '../../deploy/build-release';
import { checkOurContent, checkRegulatorLogo } from '../../deploy/check-content';
import { checkSecrets, secretsNotAsked } from '../../deploy/check-secrets';
import { checkSettings, remarksOnSettings } from '../../deploy/check-settings';
import { formatSection, type Finding } from '../../deploy/finding';
import { scanBundle } from '../../deploy/scan-bundle';
import { deployedEnvironment } from '../environment';
import { parseFlags } from '../flags';
import { LauncherError } from '../output';
import { installedCommand, ROOT, shown } from '../paths';
import { downloadsAllowed } from '../tools/downloads';

/** The switch is in the project's database, which this check does not read. */
const SECOND_FACTOR_ADVICE: Finding = {
  subject: 'A second factor for staff',
  fault:
    'is recommended, and is off until an owner requires it. This check cannot see whether one has',
  remedy:
    'Enable SMS multi-factor in Firebase, and require it at /admin/equipo. See docs/deploy.md.',
};

const SETTLEMENT_ADVICE: Finding = {
  subject: 'Our share, and the split of the premio into taxes, fees and stamps,',
  fault:
    "are sample values until an owner enters the insurer's. This check cannot see whether one has",
  remedy:
    "Enter them and the insurer's account at /admin/contabilidad before the first closing. See docs/accounting.md.",
};

const ASSUMPTIONS_ADVICE: Finding = {
  subject: 'Our assumptions about the policy and the law',
  fault: 'must be confirmed. This check cannot see whether they have been',
  remedy: "Go through docs/to-confirm.md with the insurer, counsel and the company's accountant.",
};

const STANDING_ADVICE = [SECOND_FACTOR_ADVICE, SETTLEMENT_ADVICE, ASSUMPTIONS_ADVICE];

function show(title: string, findings: Finding[]) {
  console.log(formatSection({ title, findings }));
  return findings;
}

function reportOnSecrets(ofSettings: Finding[], isOffline: boolean) {
  if (ofSettings.some(({ subject }) => subject === 'firebase.projectId'))
    return secretsNotAsked('PROJECT', 'They live in the Firebase project, and there is none yet.');
  const { projectId } = settings.firebase;
  if (isOffline)
    return secretsNotAsked(
      projectId,
      'They live in the Firebase project, and this run is offline.',
    );
  console.log(`… Asking ${projectId} which secrets it has`);
  return checkSecrets(projectId);
}

async function check(isOffline: boolean) {
  const ofSettings = show('settings.json', checkSettings(settings));
  const remarks = [...remarksOnSettings(settings), ...STANDING_ADVICE];
  console.log(formatSection({ title: 'To know', findings: remarks }, '!'));
  const ofContent = show('Content', [...(await checkOurContent()), ...checkRegulatorLogo()]);
  const { faulty, unchecked, cause } = await reportOnSecrets(ofSettings, isOffline);
  if (faulty.length > 0 || !cause) show('Secrets (whether each is set; no value is read)', faulty);
  if (cause)
    console.log(
      formatSection({ title: `Secrets not checked. ${cause}`, findings: unchecked }, '?'),
    );
  const faults = ofSettings.length + ofContent.length + faulty.length;
  if (faults > 0) {
    const count = faults === 1 ? '1 thing' : `${faults} things`;
    throw new LauncherError(`\nNot ready to deploy: ${count} to fix. See docs/deploy.md.`);
  }
  return { knowsSecrets: !cause };
}

export async function deployCheck(args: string[]) {
  const { values } = parseFlags('npm run deploy:check -- [--offline]', {
    args,
    options: { offline: { type: 'boolean' } },
  });
  const { knowsSecrets } = await check(values.offline ?? !downloadsAllowed());
  console.log(
    knowsSecrets
      ? '\nReady to deploy.'
      : '\nNothing to fix in the files. The secrets were NOT checked: `npm run deploy` will.',
  );
  return 0;
}

export async function deploy(args: string[]) {
  const flag = { type: 'boolean' } as const;
  parseFlags('npm run deploy -- [--only TARGETS] [--dry-run] [--force] [--non-interactive]', {
    args,
    options: { only: { type: 'string' }, 'dry-run': flag, force: flag, 'non-interactive': flag },
  });
  if (!(await check(!downloadsAllowed())).knowsSecrets) {
    throw new LauncherError(
      '\nNothing was deployed, since Firebase could not be asked for the secrets: go online and run `npx firebase login`.',
    );
  }
  await buildRelease();
  const leaks = [...scanBundle(RELEASE.web, 'web'), ...scanBundle(RELEASE.functions, 'functions')];
  if (show('Built files', leaks).length > 0)
    throw new LauncherError(`\nNothing was deployed. The build is in ${shown(RELEASE.folder)}.`);

  const { projectId } = settings.firebase;
  const target = ['--project', projectId, '--config', RELEASE.config];
  // Not as a `Child`, which has no terminal: the CLI asks before it deletes or bills anything.
  const { status } = spawnSync(
    process.execPath,
    [installedCommand('firebase'), 'deploy', ...target, ...args],
    { cwd: ROOT, env: deployedEnvironment(projectId), stdio: 'inherit' },
  );
  return status ?? 1;
}
