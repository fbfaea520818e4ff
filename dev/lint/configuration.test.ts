import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromRoot, installedCommand, ROOT } from '../launcher/paths';
import { lintSamples } from './lint-samples';

const DOMAIN = 'domain/src/shared/a.ts';
const SERVER = 'functions/src/platform/a.ts';
const SCREEN = 'web/src/ui/a.tsx';
const TEST = 'tests/integration/a.test.ts';

const CLOCK = 'cobijo(no-clock)';
const UNREAD = 'cobijo(no-unread-members)';
const component = (body: string) =>
  `import { useState } from 'react';\nexport function Part({ isOn }: { isOn: boolean }) { ${body} }`;

/** Each sample, with a rule that it breaks. */
const FAULTS: [string, string, string][] = [
  [DOMAIN, 'export const now = Date.now();', CLOCK],
  [DOMAIN, 'export const now = new Date();', CLOCK],
  [DOMAIN, 'export const now = Date();', CLOCK],
  [SERVER, 'export const f = ({ a }: { a: 1; b: 2 }) => a;', UNREAD],
  [SERVER, 'export const f = ({ a: { b } }: { a: { b: 1; c: 2 } }) => b;', UNREAD],
  [SERVER, 'export const f = ([{ a }]: [{ a: 1; b: 2 }]) => a;', UNREAD],
  [SERVER, "export const f = ({ a }: Record<'a' | 'b', 1>) => a;", UNREAD],
  [SERVER, 'export const f = (a: number) => a == 1;', 'eslint(eqeqeq)'],
  [SERVER, 'export const a: number = JSON.parse("1");', 'typescript(no-unsafe-assignment)'],
  [SERVER, 'export const f = (a: Date) => a ?? 1;', 'typescript(no-unnecessary-condition)'],
  [SERVER, 'export const f = (a?: 1) => `${a}`;', 'typescript(restrict-template-expressions)'],
  [TEST, 'Promise.resolve();', 'typescript(no-floating-promises)'],
  [SCREEN, component('if (isOn) useState(0); return null;'), 'react-hooks(rules-of-hooks)'],
  [SCREEN, component('return <p>{isOn && Math.random()}</p>;'), 'react(purity)'],
  ['dev/a.mjs', 'missing();', 'eslint(no-undef)'],
  [SERVER, '// eslint-disable-next-line\ndebugger;', 'eslint(no-debugger)'],
];

test.each(
  lintSamples(FAULTS.map(([path, code]) => [path, code])).map((sample, index) => ({
    ...sample,
    rule: FAULTS[index]![2],
  })),
)('$rule refuses $code', ({ broken, rule }) => {
  expect(broken).toContain(rule);
});

test.each(
  lintSamples([
    [DOMAIN, 'export const day = new Date(0);'],
    [SERVER, 'export const now = [Date.now(), new Date(), Date()];'],
    [SERVER, 'export const f = ({ a, ...rest }: { a: 1; b: 2 }) => [a, rest];'],
    [TEST, 'export const a: number = JSON.parse("1");'],
  ]),
)('$path can say $code', ({ broken }) => {
  expect(broken).toEqual([]);
});

// The linter has no setting to ignore such comments, and one could switch off a rule against them.
test('no file switches a rule off with a comment', () => {
  const listing = [installedCommand('oxlint'), '--debug=files'];
  const files = execFileSync(process.execPath, listing, { cwd: ROOT, encoding: 'utf8' })
    .trim()
    .split('\n');
  expect(files).toContain('functions/src/index.ts');
  const hasSwitch = (file: string) => /oxlint-(disable)/.test(readFileSync(fromRoot(file), 'utf8'));
  expect(files.filter(hasSwitch)).toEqual([]);
});
