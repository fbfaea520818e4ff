import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { recoverFolder, replaceFolder } from './replace-folder';

/** Folders that each hold one word, and a way to read them all back. */
function foldersWith(words: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), 'cobijo-folders-'));
  onTestFinished(() => {
    rmSync(root, { recursive: true });
  });
  for (const [name, word] of Object.entries(words)) {
    mkdirSync(join(root, name));
    writeFileSync(join(root, name, 'word'), word);
  }
  const wordIn = (name: string) => [name, readFileSync(join(root, name, 'word'), 'utf8')] as const;
  const read = () => Object.fromEntries(readdirSync(root).map(wordIn));
  return { data: join(root, 'data'), draft: join(root, 'draft'), read };
}

test.each<[string, Record<string, string>]>([
  ['nothing', {}],
  ['an earlier save', { data: 'old' }],
  ['the remains of a killed save', { data: 'old', 'data-previous': 'older' }],
])('a save replaces %s', (_, found) => {
  const { data, draft, read } = foldersWith({ ...found, draft: 'new' });
  replaceFolder(data, draft);
  expect(read()).toEqual({ data: 'new' });
});

test.each<[string, Record<string, string>, string]>([
  ['before the new one was in place', { 'data-previous': 'old' }, 'old'],
  ['before the old one was removed', { data: 'new', 'data-previous': 'old' }, 'new'],
])('a save killed %s leaves a whole one', (_, found, kept) => {
  const { data, read } = foldersWith(found);
  recoverFolder(data);
  expect(read()).toEqual({ data: kept });
});
