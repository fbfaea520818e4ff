// Nearly every page imports these lists, so whatever they load, every visitor downloads.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { fromRoot } from '../launcher/paths';

/** Every module of the domain, and every library, that loading this module loads. */
function loadedBy(start: string): string[] {
  const found = new Set([start]);
  for (const module of found) {
    if (!module.startsWith('domain/')) continue;
    const code = readFileSync(fromRoot(`${module}.ts`), 'utf8');
    for (const [, name = ''] of code.matchAll(/^import (?!type )[^;]*?'([^']+)';/gm))
      found.add(name.startsWith('.') ? posix.join(posix.dirname(module), name) : name);
  }
  return [...found];
}

const DECLARATION = /\/(collections|records|queries|downloads)$/;
const BASIC = /^domain\/src\/shared\/(storage\/.*|calendar\/days|gather|reading)$/;

const beyondDeclarations = (list: string) =>
  loadedBy(`domain/src/registry/${list}`).filter(
    (name) => !DECLARATION.test(name) && !BASIC.test(name),
  );

test.each(['collections', 'queries', 'downloads'])(
  '%s loads no business rule and no library',
  (list) => {
    expect(beyondDeclarations(list)).toEqual([]);
  },
);

test('the operations do load a library, which is why browsers import only their types', () => {
  expect(beyondDeclarations('operations')).toContain('yup');
});
