import { localEnvironment, stackVariables, type Environment } from '../environment';
import { ROOT } from '../paths';
import { Child } from '../process/children';
import { isShuttingDown } from '../process/shutdown';
import { secondTest, test } from '../profiles';
import { bundleSpecs } from '../testing/bundle-specs';
import { checksOf, type Check } from '../testing/checks';
import { chooseStack, startSecondStack } from '../testing/choose-stack';
import { Report } from '../testing/report';
import { needsSecondStack, parseSelection, selectedFiles, type Layer } from '../testing/selection';
import { ensureChromium, findHeadlessShell } from '../tools/chromium';
import { preferQuickJava } from '../tools/java-options';

/** Output that is not live is printed in one piece, so that parallel checks do not interleave. */
async function runCheck({ name, commands, variables }: Check, env: Environment, isLive: boolean) {
  console.log(`… ${name}`);
  let passed = true;
  for (const command of commands) {
    const child = new Child(command, { env: { ...env, ...variables }, visible: isLive });
    if ((await child.exited) !== 0) passed = false;
    if (child.output.trim()) console.log(child.output.trimEnd());
  }
  console.log(`${passed ? '✓' : '✗'} ${name}`);
  return passed;
}

export async function runTests(args: string[]) {
  const selection = parseSelection(args, process.env.INIT_CWD ?? ROOT);
  const { layers, runnerFlags, rebuild } = selection;
  if (!layers.has('slow')) preferQuickJava();
  const report = new Report();
  const env = await localEnvironment(test);
  const needsBrowser =
    layers.has('e2e') || selectedFiles(selection, 'slow', '.stack.test.ts').length > 0;
  const needsBackend = needsBrowser || layers.has('integration');
  const refresh = { backend: rebuild && needsBackend, web: rebuild };
  const prepare = needsBackend || layers.has('rules') ? await chooseStack(refresh) : undefined;

  async function runLayer(layer: Layer, canRun = true) {
    const paths = layers.get(layer);
    if (!paths) return;
    const isLive = layers.size === 1 || layer === 'e2e';
    for (const check of checksOf(layer, paths, runnerFlags)) {
      if (canRun && !isShuttingDown())
        await report.record(check.name, () => runCheck(check, env, isLive));
      else report.skip(check.name);
    }
  }

  async function prepareBrowser() {
    env.CHROMIUM_PATH = await ensureChromium();
    env.HEADLESS_SHELL_PATH = findHeadlessShell();
    if (layers.has('e2e')) env.COBIJO_BUNDLED_SPECS = await bundleSpecs();
  }

  async function addSecondStack() {
    if (prepare?.isShared || !needsSecondStack(selection)) return;
    await startSecondStack();
    env.COBIJO_SECOND_STACK = JSON.stringify(stackVariables(secondTest));
  }

  const stackIsUp = prepare ? report.record('stack', prepare.backend) : Promise.resolve(false);

  async function runOnEmulators() {
    const isUp = await stackIsUp;
    await runLayer('rules', isUp);
    await runLayer('integration', isUp);
  }

  async function runTheRest() {
    await runLayer('static');
    await runLayer('unit');
    if (!prepare || !needsBrowser || !(await stackIsUp) || isShuttingDown()) return false;
    return report.record('browser set-up', () =>
      Promise.all([prepareBrowser(), prepare.web(), addSecondStack()]),
    );
  }

  // Two lanes for two cores. The browser tests need both, so they wait for both.
  const [canBrowse] = await Promise.all([runTheRest(), runOnEmulators()]);
  await runLayer('e2e', canBrowse);
  await runLayer('slow');

  if (!isShuttingDown()) console.log(report.toString());
  return report.passed ? 0 : 1;
}

/** Every slow test, unless files are named. */
export const runSlowTests = (args: string[]) =>
  runTests(args[0] && !args[0].startsWith('-') ? args : ['slow', ...args]);
