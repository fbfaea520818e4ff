// A lint rule that keeps every query among those that a test holds against the indexes. The
// emulator needs no index, so a query made anywhere else would first fail in production.
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const PRODUCT = /^(domain|functions|web)\/src\/(?!.*\.test\.tsx?$)/;
/** It writes the shapes out, after checking their fields against the record's type. */
const BUILDERS = 'domain/src/shared/storage/query-shape.ts';
/** Each topic's queries, and the registry that gathers them. */
const DECLARATIONS = /^domain\/src\/.*[/-]queries\.ts$/;
/** A kind of work names its topic's query. The test of the indexes finds it among the registry's. */
const WORK_KINDS = /^domain\/src\/.*\/work\.ts$/;
/** They turn a shape into their SDK's query. */
const TRANSLATORS = [
  'functions/src/platform/store.ts',
  'web/src/lib/live/listening.ts',
  'web/src/lib/live/use-live-count.ts',
];

const SERVER_METHODS = /^(where|orderBy|collectionGroup|aggregate|findNearest|limitToLast)$/;
const BROWSER_FUNCTIONS = /^(where|orderBy|collectionGroup|or|and|sum|average|limitToLast)$/;

const keyOf = (property) => property.key?.name ?? property.key?.value;

export const declaredQueries = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const path = relative(ROOT, context.filename);
    if (!PRODUCT.test(path) || path === BUILDERS || TRANSLATORS.includes(path)) return {};
    const report = (node) =>
      context.report({
        node,
        message:
          "Build this query with `shape` in its topic's queries.ts in domain, and use it through the registry's `queries`, where its index is tested.",
      });
    const reportUnlessDeclaring = (node) => DECLARATIONS.test(path) || report(node);
    return {
      'CallExpression > MemberExpression.callee'({ property }) {
        if (SERVER_METHODS.test(property.name)) report(property);
      },
      ImportDeclaration({ source, specifiers }) {
        if (!/^firebase\/firestore/.test(source.value)) return;
        for (const specifier of specifiers) {
          if (!specifier.imported || BROWSER_FUNCTIONS.test(specifier.imported.name))
            report(specifier);
        }
      },
      // A shape that is written out, or a declared one with a part replaced.
      ObjectExpression(node) {
        const keys = node.properties.map(keyOf);
        const isCopy = node.properties.some(({ type }) => type === 'SpreadElement');
        const hasClause = keys.includes('where') || keys.includes('orderBy');
        if (isCopy ? hasClause || keys.includes('sum') : hasClause && keys.includes('from'))
          report(node);
      },
      // A topic's group that is used directly could be missing from `queries`.
      'ImportDeclaration[importKind="value"][source.value=/queries$/] > [imported.name=/Queries$/]':
        (node) => WORK_KINDS.test(path) || reportUnlessDeclaring(node),
      'ImportDeclaration[importKind="value"][source.value=/query-shape$/] > [importKind="value"]':
        reportUnlessDeclaring,
    };
  },
};
