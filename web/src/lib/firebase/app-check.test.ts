import { getToken } from 'firebase/app-check';
import { afterEach, expect, test, vi } from 'vitest';
import { passAppCheck } from './app-check';

// App Check has no emulator.
vi.mock('firebase/app-check');
afterEach(() => void vi.useRealTimers());

test.each([
  ['is refused', () => Promise.reject(new Error('403'))],
  ['never answers', () => new Promise<never>(() => undefined)],
])('a check that %s tells the user what to try', async (_, answer) => {
  vi.useFakeTimers();
  vi.mocked(getToken).mockImplementation(answer);
  const outcome = passAppCheck().catch(String);
  await vi.runAllTimersAsync();
  expect(await outcome).toContain('bloqueador de anuncios');
});
