import { settings } from '@cobijo/domain/shared/settings';
import { deployedEnvironment, localEnvironment, type Environment } from './environment';
import { LauncherError } from './output';
import { demo } from './profiles';
import { findRunningStack } from './stack/control';

/** Where an operator's command acts: the project that `--project` names, or else the running demo. */
export async function targetEnvironment(project: string | undefined): Promise<Environment> {
  // The bucket, and the links in e-mails, come from the settings whatever the project.
  if (project && project !== settings.firebase.projectId) {
    throw new LauncherError(
      `settings.json is for ${settings.firebase.projectId}: run this with the settings of ${project}.`,
    );
  }
  if (project) return deployedEnvironment(project);
  if (await findRunningStack(demo)) return localEnvironment(demo);
  throw new LauncherError(
    'The demo is not running: run `npm start` first, or name a deployed project with --project ID.',
  );
}
