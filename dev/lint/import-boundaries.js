// A lint rule for the arrows between the project's parts. It reads them off the paths, so a new
// feature or file is guarded from its first line.
import { isBuiltin } from 'node:module';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { layerOf } from './layers.js';
import { projectPath } from './project-path.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const FORBIDDEN_FOLDERS = {
  domain: ['functions', 'web', 'dev', 'tests'],
  functions: ['web', 'dev', 'tests'],
  web: ['functions', 'dev', 'tests'],
};
const IMPURE_PACKAGES = /^(@?firebase|@google-cloud\/|react($|[-/]))/;

/** The design system knows no business record and calls no operation. */
const BUSINESS = /^domain\/src\/(?!shared\/)|^web\/src\/lib\/(firebase|session|\w+-operation)/;

const isTest = (path) => /\.test\.tsx?$/.test(path);
const workspaceOf = (path) => path.split('/')[0];

function layerObjection(importer, imported) {
  const [from, to] = [layerOf(importer), layerOf(imported)];
  if (!from) return undefined;
  if (!to) return `${imported} is in no layer.`;
  if (from.folder === to.folder || to.rank < from.rank) return undefined;
  return to.rank > from.rank
    ? `${from.folder} cannot import ${to.folder}, which is a layer above it.`
    : `${from.folder} cannot import ${to.folder}: move what they share to a lower layer.`;
}

function objection(specifier, importer) {
  const workspace = workspaceOf(importer);
  const imported = projectPath(specifier, importer);
  if (imported === undefined) {
    const mustBePure = workspace === 'domain' && !isTest(importer);
    const isImpure = isBuiltin(specifier) || IMPURE_PACKAGES.test(specifier);
    return mustBePure && isImpure ? `domain is pure and cannot import ${specifier}.` : undefined;
  }
  if (FORBIDDEN_FOLDERS[workspace]?.includes(workspaceOf(imported)))
    return `${workspace} cannot import ${workspaceOf(imported)}.`;
  // Nothing imports a test, so it may set its scene with any layer.
  if (isTest(importer)) return undefined;
  if (importer.startsWith('web/src/ui/') && BUSINESS.test(imported))
    return 'ui is the design system: a part that knows the business goes in web/src/shared.';
  return workspace === workspaceOf(imported) ? layerObjection(importer, imported) : undefined;
}

const isOutsideTheLayers = (path) => /^\w+\/src\//.test(path) && !isTest(path) && !layerOf(path);

export const importBoundaries = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const importer = relative(ROOT, context.filename);
    function check({ source }) {
      // Of a template such as `../${name}`, the fixed start is all that can be judged.
      const specifier = source?.value ?? source?.quasis?.[0].value.cooked;
      const message = typeof specifier === 'string' && objection(specifier, importer);
      if (message) context.report({ node: source, message });
    }
    return {
      Program(node) {
        if (isOutsideTheLayers(importer))
          context.report({
            node,
            message: 'This folder is in none of the layers of dev/lint/layers.js.',
          });
      },
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};
