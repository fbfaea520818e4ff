// Calls each declared query with every kind of argument that its types allow, so a new query, filter
// field or option is held against the indexes without anyone listing it.
import { queries } from '@cobijo/domain/registry/queries';
import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import ts from 'typescript';
import { checker, EVERY_COLLECTION, typeOfEntry } from './record-types';

const product = (choices: unknown[][]) =>
  choices.reduce<unknown[][]>(
    (made, options) => made.flatMap((each) => options.map((option) => [...each, option])),
    [[]],
  );

/** An index depends on which fields a query names, so one value of each kind is enough. */
function valuesOf(type: ts.Type): unknown[] {
  if (type.isUnion()) return type.types.flatMap((each) => valuesOf(each));
  if (type.isLiteral()) return [type.value];
  // A day, a month or an amount is a text or a number with a brand.
  if (type.isIntersection() && type.types[0]) return valuesOf(type.types[0]);
  const name = checker.typeToString(type);
  const plain = { string: '2027-01', number: 1, true: true, false: false, null: null, undefined };
  if (name in plain) return [plain[name as keyof typeof plain]];
  if (name.startsWith('Collection<')) return EVERY_COLLECTION.map(({ collection }) => collection);
  // One equality needs no index of its own, whichever field of the collection it is on.
  if (name.includes('FieldPath<')) return ['memberId'];
  const element = checker.isArrayType(type) && type.getNumberIndexType();
  if (element) return [[], ...valuesOf(element).flatMap((one) => [[one], [one, one]])];
  const fields = type.flags & ts.TypeFlags.Object ? type.getProperties() : [];
  if (fields.length === 0) throw new Error(`A query takes a ${name}, which cannot be enumerated`);
  return product(fields.map((field) => valuesOf(checker.getTypeOfSymbol(field)))).map((values) =>
    Object.fromEntries(fields.map((field, at) => [field.name, values[at]])),
  );
}

function argumentListsOf(query: ts.Type): unknown[][] {
  return query.getCallSignatures().flatMap(({ parameters }) => {
    const choices = parameters.map((parameter) => {
      const declaration = parameter.valueDeclaration as ts.ParameterDeclaration;
      const values = valuesOf(checker.getTypeOfSymbol(parameter));
      if (declaration.dotDotDotToken) return values;
      return [...values, ...(declaration.initializer ? [undefined] : [])].map((value) => [value]);
    });
    return product(choices).map((parts) => parts.flat());
  });
}

export function queryVariants(): { name: string; shape: QueryShape<unknown> }[] {
  const builders = queries as Record<string, (...values: never[]) => QueryShape<unknown>>;
  return Object.entries(builders).flatMap(([name, build]) => {
    const lists = argumentListsOf(typeOfEntry('queries', 'queries', name));
    if (lists.length === 0) throw new Error(`The arguments of ${name} are not known`);
    return lists.map((values) => ({ name, shape: build(...(values as never[])) }));
  });
}
