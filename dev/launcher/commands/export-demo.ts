import { parseFlags } from '../flags';
import { step } from '../output';
import { fromRoot } from '../paths';
import { throwaway } from '../profiles';
import { Stack } from '../stack/stack';
import { preferQuickJava } from '../tools/java-options';

export async function exportDemo(args: string[]) {
  parseFlags('npm run demo:export', { args });
  preferQuickJava();
  const stack = new Stack(throwaway);
  await stack.claimPorts();
  await stack.startWithScenario();
  await step('Writing emulator-data/', () => stack.emulators.exportTo(fromRoot('emulator-data')));
  return 0;
}
