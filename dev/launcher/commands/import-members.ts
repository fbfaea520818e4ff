import { parseImportArguments } from '../../import/arguments';
import { Child, tsx } from '../process/children';
import { targetEnvironment } from '../target';

export async function importMembers(args: string[]) {
  const env = await targetEnvironment(parseImportArguments(args).project);
  return new Child(tsx('dev/commands/import-members.ts', ...args), { env, visible: true }).exited;
}
