import { COMMANDS } from './command-list';
import { describeError, LauncherError } from './output';
import { isShuttingDown, shutDown, shutDownOnSignals } from './process/shutdown';

shutDownOnSignals();
try {
  const [name = '', ...args] = process.argv.slice(2);
  const load = COMMANDS[name];
  if (!load) throw new LauncherError(`Choose a command: ${Object.keys(COMMANDS).join(', ')}.`);
  const command = await load();
  await shutDown(await command(args));
} catch (error) {
  // Work that a shutdown cuts short fails too, which is no news.
  if (!isShuttingDown()) console.error(describeError(error));
  await shutDown(1);
}
