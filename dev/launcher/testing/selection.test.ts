import { expect, test } from 'vitest';
import { fromRoot, ROOT } from '../paths';
import { needsSecondStack, parseSelection } from './selection';

const THIS_FILE = 'dev/launcher/testing/selection.test.ts';

test('no arguments select every layer but the slow one', () => {
  const { layers, rebuild } = parseSelection([], ROOT);
  expect([...layers.keys()]).toEqual(['static', 'unit', 'rules', 'integration', 'e2e']);
  expect(rebuild).toBe(true);
});

test('a path selects its layer, and the flags after it go to the runner', () => {
  expect(parseSelection([THIS_FILE, 'tests/slow', '--no-rebuild', '-t', 'unit'], ROOT)).toEqual({
    layers: new Map([
      ['unit', [THIS_FILE]],
      ['slow', ['tests/slow']],
    ]),
    runnerFlags: ['-t', 'unit'],
    rebuild: false,
  });
});

test('a path is read from the folder where the command was typed', () => {
  const { layers } = parseSelection(['selection.test.ts'], fromRoot('dev/launcher/testing'));
  expect(layers.get('unit')).toEqual([THIS_FILE]);
});

test('a whole layer is not narrowed by one of its files', () => {
  expect(parseSelection(['unit', THIS_FILE], ROOT).layers.get('unit')).toEqual([]);
});

test.each(['unti', 'tests/e2e/missing.spec.ts', 'settings.json'])('%s is refused', (target) => {
  expect(() => parseSelection([target], ROOT)).toThrow(`"${target}" is neither a layer`);
});

test.each([
  ['e2e', true],
  ['e2e --trace on', true],
  ['e2e --grep-invert card', true],
  ['e2e --list', false],
  ['e2e -g card', false],
  ['e2e --grep=card', false],
  ['e2e --workers 1', false],
  ['tests/e2e/card.spec.ts', false],
  ['unit', false],
])('whether `npm test -- %s` starts a second stack', (args, expected) => {
  expect(needsSecondStack(parseSelection(args.split(' '), ROOT))).toBe(expected);
});
