import { expect, test } from 'vitest';
import { judgeFaults, statusOf } from './faults';
import type { JobRun } from './records';

const NOW = Date.parse('2027-01-31T20:00:00.000Z');
const FAILED = { failed: 1 };
const WORKED = { done: 1 };
const IDLE = {};

/** The runs are an hour apart. Gives the places of those that wait for staff. */
function openAmong(...parts: Partial<JobRun>[]) {
  const runs = parts.map((part, at): JobRun => {
    const startedAt = `2027-01-31T0${at}:00:00.000Z`;
    const blank = { schemaVersion: 1, done: 0, failed: 0, failures: [] };
    const when = { day: '2027-01-31', startedAt, finishedAt: startedAt };
    return { ...blank, ...when, id: String(at), job: 'mail', ...part };
  });
  return [...judgeFaults(runs.toReversed(), NOW)].filter(([, isOpen]) => isOpen).map(([id]) => id);
}

test('a job that keeps failing waits once, under its first failure', () => {
  expect(openAmong(WORKED, FAILED, IDLE, FAILED)).toEqual(['1']);
});

test('a run that works ends it, and one of another job does not', () => {
  expect(openAmong(FAILED, WORKED)).toEqual([]);
  expect(openAmong(FAILED, { ...WORKED, job: 'notices' })).toEqual(['0']);
  expect(openAmong(FAILED, WORKED, FAILED)).toEqual(['2']);
});

test('a run that finds nothing ends it only on a later day', () => {
  expect(openAmong(FAILED, IDLE)).toEqual(['0']);
  expect(openAmong(FAILED, { day: '2027-02-01' })).toEqual([]);
});

test('an interrupted run is a fault, and one under way is not', () => {
  expect(openAmong({ finishedAt: null })).toEqual(['0']);
  expect(openAmong({ finishedAt: null, startedAt: new Date(NOW).toISOString() })).toEqual([]);
});

test('a fault that was closed stays closed', () => {
  expect(openAmong({ ...FAILED, isOpenFault: false })).toEqual([]);
});

test.each([
  ['reminders', 16, 'interrupted'],
  ['reconciliation', 26, 'running'],
  ['reconciliation', 31, 'interrupted'],
])('an unfinished run of %s, after %i minutes, is %s', (job, minutes, status) => {
  const run = { job, startedAt: new Date(0).toISOString(), finishedAt: null } as JobRun;
  expect(statusOf(run, minutes * 60_000)).toBe(status);
});
