import { parseFlags } from '../flags';
import { LauncherError } from '../output';
import { Child, tsx } from '../process/children';
import { targetEnvironment } from '../target';

const USAGE = 'npm run admin:rescue -- EMAIL [--stop-requiring] [--project ID]';

export async function rescueAdmin(args: string[]) {
  const { values, positionals } = parseFlags(USAGE, {
    args,
    options: { project: { type: 'string' }, 'stop-requiring': { type: 'boolean' } },
    allowPositionals: true,
  });
  const [email, ...extra] = positionals;
  if (!email || extra.length > 0 || values.project === '')
    throw new LauncherError(`Usage: ${USAGE}`);
  const env = await targetEnvironment(values.project);
  const flags = values['stop-requiring'] ? ['--stop-requiring'] : [];
  const command = tsx('dev/commands/rescue-admin.ts', email, ...flags);
  return new Child(command, { env, visible: true }).exited;
}
