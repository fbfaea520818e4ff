import type { JobRun } from '@cobijo/domain/registry/jobs/records';
import { expect, test } from 'vitest';
import { statusOf } from './job-runs';

test.each([
  ['reminders', 16, 'interrupted'],
  ['reconciliation', 26, 'running'],
  ['reconciliation', 31, 'interrupted'],
])('an unfinished run of %s, after %i minutes, is %s', (job, minutes, status) => {
  const run = { job, startedAt: new Date(0).toISOString(), finishedAt: null } as JobRun;
  expect(statusOf(run, minutes * 60_000)).toBe(status);
});
