import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fromRoot, installedCommand } from '../launcher/paths';
import { describeCycle, findCycles } from './import-cycles';
import { readImportGraph } from './import-graph';

function treeOf(files: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), 'cycles-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const workspace of ['domain', 'functions', 'web'])
    mkdirSync(join(root, workspace, 'src'), { recursive: true });
  for (const [name, code] of Object.entries(files)) {
    const path = join(root, 'web/src', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, code);
  }
  return root;
}

const cyclesIn = (files: Record<string, string>) =>
  findCycles(readImportGraph(treeOf(files), ['web/src'])).map((cycle) =>
    describeCycle(cycle).split('\n')[0]?.replaceAll('web/src/', ''),
  );

test.each([
  "import './a';",
  "import type { A } from '@/a';",
  "export * from './a';",
  "export const load = () => import('./a');",
])('two files form a cycle through %s', (code) => {
  expect(cyclesIn({ 'a.ts': "import './b';", 'b.tsx': code })).toEqual([
    'Import cycle: a.ts > b.tsx > a.ts',
  ]);
});

test('folders form a cycle even when their files do not', () => {
  expect(
    cyclesIn({
      'a/deep/one.ts': "import '@/b/two';",
      'b/two.ts': '',
      'b/three.ts': "import '@/c/four';",
      'c/four.ts': "import '@/a/other/five';",
      'a/other/five.ts': '',
    }),
  ).toEqual(['Import cycle: a > b > c > a']);
});

test("a page may import its parts, and they the page's helpers", () => {
  expect(
    cyclesIn({
      'a/page.ts': "import './parts/row'; import './words';",
      'a/parts/row.ts': "import '../words';",
      'a/words.ts': '',
    }),
  ).toEqual([]);
});

test('the lint command fails on a cycle, and names the imports that close it', () => {
  const { status, stderr } = spawnSync(
    process.execPath,
    [installedCommand('tsx'), fromRoot('dev/lint/check-cycles.ts')],
    { cwd: treeOf({ 'a.ts': "import './b';", 'b.ts': "import './a';" }), encoding: 'utf8' },
  );
  expect(status).toBe(1);
  expect(stderr).toContain('web/src/b.ts imports web/src/a.ts');
});
