import { step } from '../output';
import { secondTest, test } from '../profiles';
import { askRunningStack, findRunningStack } from '../stack/control';
import { Stack } from '../stack/stack';
import { buildWeb } from '../stack/web';

type Part = 'backend' | 'web';

/**
 * Uses the stack of `npm run test:stack` if it is up, and otherwise one of this run's own. Gives a
 * step that readies each part. `refresh` says which parts of a running stack to bring up to date.
 */
export async function chooseStack(
  refresh: Record<Part, boolean>,
): Promise<Record<Part, () => Promise<void>> & { isShared: boolean }> {
  const running = await findRunningStack(test);
  if (running?.actions.includes('refresh-backend')) {
    console.log(`Using the running test stack (process ${running.pid}).`);
    const update = (part: Part) => async () => {
      if (refresh[part])
        await step(`Updating its ${part}`, () => askRunningStack(test, `refresh-${part}`));
    };
    return { backend: update('backend'), web: update('web'), isShared: true };
  }
  const stack = new Stack(test);
  await stack.claimPorts();
  return {
    backend: () => stack.start(),
    web: () => buildWeb(test, { isBeingServed: false }),
    isShared: false,
  };
}

/** It serves the functions and the web app that were built for the first stack. */
export async function startSecondStack() {
  const stack = new Stack(secondTest);
  await stack.claimPorts();
  await stack.startWithoutBuilding();
}
