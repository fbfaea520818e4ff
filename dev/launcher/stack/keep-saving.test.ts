import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { keepSaving, MINUTES_BETWEEN_SAVES } from './keep-saving';

const passIntervals = (count: number) =>
  vi.advanceTimersByTimeAsync(count * MINUTES_BETWEEN_SAVES * 60_000);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a failed save is told, and saving goes on until the last one', async () => {
  const failure = new Error('The disk is full');
  const save = vi.fn().mockRejectedValueOnce(failure).mockResolvedValue(undefined);
  const onFailure = vi.fn();
  const finish = keepSaving(save, onFailure);
  await passIntervals(3);
  expect(save).toHaveBeenCalledTimes(3);
  expect(onFailure.mock.calls).toEqual([[failure]]);

  await finish();
  await passIntervals(3);
  expect(save).toHaveBeenCalledTimes(4);
});

test('no save starts while another is under way, not even the last', async () => {
  let release = () => {};
  const slow = new Promise<void>((resolve) => (release = resolve));
  const save = vi.fn().mockReturnValueOnce(slow).mockResolvedValue(undefined);
  const finish = keepSaving(save, vi.fn());
  await passIntervals(3);
  const finished = finish();
  await passIntervals(1);
  expect(save).toHaveBeenCalledTimes(1);

  release();
  await finished;
  expect(save).toHaveBeenCalledTimes(2);
});
