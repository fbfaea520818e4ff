import { dirname, join } from 'node:path';

/** What an import names, as a path from the root, or undefined for a third party's package. */
export function projectPath(specifier, importer) {
  if (specifier.startsWith('@/')) return join('web/src', specifier.slice(2));
  if (specifier.startsWith('@cobijo/'))
    return specifier.slice('@cobijo/'.length).replace(/^(domain|functions)\//, '$1/src/');
  return specifier.startsWith('.') ? join(dirname(importer), specifier) : undefined;
}
