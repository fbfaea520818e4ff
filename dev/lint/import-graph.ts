import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSync } from 'oxc-parser';
import type { ImportGraph } from './import-cycles';
import { projectPath } from './project-path.js';

const CODE = /\.tsx?$/;
/** Nothing imports a test, and a test may set its scene with whatever its layer can reach. */
const TEST = /\.test\.tsx?$/;

/** Imports of types count, and so do dynamic ones: each makes a reader open the other file. */
function specifiersIn(path: string, code: string): string[] {
  const { staticImports, staticExports, dynamicImports } = parseSync(path, code).module;
  return [
    ...staticImports.map(({ moduleRequest }) => moduleRequest.value),
    ...staticExports.flatMap(({ entries }) =>
      entries.flatMap(({ moduleRequest }) => moduleRequest?.value ?? []),
    ),
    ...dynamicImports.map(({ moduleRequest }) =>
      code.slice(moduleRequest.start + 1, moduleRequest.end - 1),
    ),
  ];
}

export function readImportGraph(root: string, folders: readonly string[]): ImportGraph {
  const files = new Set(
    folders.flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((name) =>
        join(folder, name),
      ),
    ),
  );
  const importsOf = (importer: string) =>
    specifiersIn(importer, readFileSync(join(root, importer), 'utf8')).flatMap((specifier) => {
      const path = projectPath(specifier, importer);
      if (path === undefined) return [];
      return [`${path}.ts`, `${path}.tsx`, path].find((file) => files.has(file)) ?? [];
    });
  const sources = [...files].filter((file) => CODE.test(file) && !TEST.test(file)).sort();
  return new Map(sources.map((file) => [file, importsOf(file)]));
}
