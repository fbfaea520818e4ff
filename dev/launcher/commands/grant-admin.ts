import { parseFlags } from '../flags';
import { LauncherError } from '../output';
import { Child, tsx } from '../process/children';
import { targetEnvironment } from '../target';

const USAGE = 'npm run admin:grant -- EMAIL [--project ID]';

export async function grantAdmin(args: string[]) {
  const { values, positionals } = parseFlags(USAGE, {
    args,
    options: { project: { type: 'string' } },
    allowPositionals: true,
  });
  const [email, ...extra] = positionals;
  if (!email || extra.length > 0 || values.project === '')
    throw new LauncherError(`Usage: ${USAGE}`);
  const env = await targetEnvironment(values.project);
  return new Child(tsx('dev/commands/grant-admin.ts', email), { env, visible: true }).exited;
}
