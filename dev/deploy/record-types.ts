// What the compiler knows of the records, for tests that must not miss a new query or collection.
import { collections } from '@cobijo/domain/registry/collections';
import type { Collection } from '@cobijo/domain/shared/storage/collection';
import ts from 'typescript';
import { fromRoot } from '../launcher/paths';

type Module = 'queries' | 'collections';

const sourceOf = (module: Module) => fromRoot(`domain/src/registry/${module}.ts`);

const program = ts.createProgram([sourceOf('queries'), sourceOf('collections')], {
  strict: true,
  module: ts.ModuleKind.Preserve,
  lib: ['lib.es2023.d.ts'],
  types: [],
});

export const checker = program.getTypeChecker();

/** The type of one entry in an object that a module of `registry` exports. */
export function typeOfEntry(module: Module, exported: string, entry: string): ts.Type {
  const file = program.getSourceFile(sourceOf(module));
  const symbol = file && checker.getSymbolAtLocation(file);
  const group = symbol && checker.tryGetMemberInModuleExports(exported, symbol);
  const found = group && checker.getTypeOfSymbol(group).getProperty(entry);
  if (!found) throw new Error(`${module}.ts does not export ${exported}.${entry}`);
  return checker.getTypeOfSymbol(found);
}

type Entry = Collection<unknown> | ((parentId: string) => Collection<unknown>);

export const EVERY_COLLECTION = Object.entries<Entry>(collections).map(([name, entry]) => ({
  name,
  collection: typeof entry === 'function' ? entry('parent') : entry,
}));

/** The collections whose record type has this field. */
export function collectionsWith(field: string): string[] {
  return EVERY_COLLECTION.flatMap(({ name, collection: { path } }) => {
    const type = typeOfEntry('collections', 'collections', name);
    const collection = type.getCallSignatures()[0]?.getReturnType() ?? type;
    const [record] = checker.getTypeArguments(collection as ts.TypeReference);
    const kinds = record?.isUnion() ? record.types : [record];
    return kinds.some((kind) => kind?.getProperty(field)) ? path.split('/').slice(-1) : [];
  });
}
