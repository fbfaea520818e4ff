import { parseFlags } from '../flags';
import { LauncherError } from '../output';
import { Child, tsx } from '../process/children';
import { targetEnvironment } from '../target';

const USAGE = 'npm run verify -- [--repair] [--project ID]';

export async function verify(args: string[]) {
  const { values } = parseFlags(USAGE, {
    args,
    options: { project: { type: 'string' }, repair: { type: 'boolean' } },
  });
  if (values.project === '') throw new LauncherError(`Usage: ${USAGE}`);
  const env = await targetEnvironment(values.project);
  const command = tsx('dev/commands/verify.ts', ...(values.repair ? ['--repair'] : []));
  return new Child(command, { env, visible: true }).exited;
}
