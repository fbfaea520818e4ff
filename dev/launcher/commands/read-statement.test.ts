import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { printStatement } from './read-statement';

const fromRoot = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const sample = (name: string) => fromRoot(`tests/fixtures/tables/${name}`);
const run = (...args: string[]) =>
  spawnSync(process.execPath, [fromRoot('dev/bootstrap.mjs'), 'statement', ...args], {
    encoding: 'utf8',
  });

it('prints the reading as JSON, and the check of the balance apart', () => {
  const { status, stdout, stderr } = run(sample('macro-binary.xls'));
  expect(JSON.parse(stdout)).toEqual({
    credits: [
      {
        day: '2026-11-16',
        amount: 4_900_000,
        payer: 'ANA PAZ',
        cuil: '27992345697',
        reference: '7001',
      },
    ],
    debits: 1,
    unreadable: [],
  });
  expect(stderr).toContain('coinciden con el saldo');
  expect(status).toBe(0);
});

it('exits 1 with the cause', () => {
  expect(run(sample('icbc-month-first-one-day.csv'))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/«11\/03\/26».*--dates/),
  });
});

it.each([
  [[sample('none.csv')], 'No existe'],
  [[sample('quote-after-comma.csv')], 'No reconocemos'],
  [[sample('galicia.csv'), '--dates', 'ymd'], 'Usage'],
])('names what is wrong (%#)', async (args, cause) => {
  await expect(printStatement(args)).rejects.toThrow(cause);
});
