import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { memoryGate, withRoomForFile } from './memory-gate';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const taking = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

test('never holds more than its room, and serves everyone in turn', async () => {
  const enter = memoryGate(20, 1000);
  let [held, most] = [0, 0];
  const sizes = [10, 10, 10, 1, 1, 10, 5];
  const all = sizes.map((size) =>
    enter(size, async () => {
      most = Math.max(most, (held += size));
      await taking(100);
      held -= size;
      return size;
    }),
  );
  await vi.runAllTimersAsync();
  expect([await Promise.all(all), most]).toEqual([sizes, 20]);
});

test('refuses who has waited too long, without running their work or losing the room', async () => {
  const enter = memoryGate(20, 1000);
  const late = vi.fn<() => Promise<void>>();
  void enter(20, () => taking(5000));
  const refusal = enter(20, late).catch((error: unknown) => error);
  await vi.runAllTimersAsync();
  expect(await refusal).toMatchObject({
    code: 'unavailable',
    message: expect.stringContaining('muchos archivos'),
  });
  expect(late).not.toHaveBeenCalled();
  expect(await enter(20, () => Promise.resolve('served'))).toBe('served');
});

test('work that fails gives its room back, and an empty or oversized file still gets a turn', async () => {
  const enter = memoryGate(20, 1000);
  await expect(enter(99, () => Promise.reject(new Error('broken')))).rejects.toThrow('broken');
  expect(await enter(0, () => Promise.resolve('served'))).toBe('served');
});

test('files share 20 MB, and one byte more waits its turn', async () => {
  const started: number[] = [];
  const sizes = [10 * 1024 * 1024, 10 * 1024 * 1024, 1];
  for (const size of sizes)
    void withRoomForFile(size, () => {
      started.push(size);
      return taking(100);
    });
  await vi.advanceTimersByTimeAsync(99);
  expect(started).toEqual(sizes.slice(0, 2));
  await vi.runAllTimersAsync();
  expect(started).toEqual(sizes);
});
