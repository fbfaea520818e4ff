import { firstDayOf, type Day, type Month } from '../calendar/days';
import type { Collection } from './collection';
import type { FieldPath, ValueAt, FieldHolding } from './field-path';

type Direction = 'asc' | 'desc';
type Comparison = '<' | '<=' | '>' | '>=';

/**
 * A query without its page. The browser and the server each turn it into their SDK's own. Only the
 * functions below make one, and they check its fields and values against the record's type.
 */
export interface QueryShape<Doc> {
  from: Collection<Doc>;
  where: readonly (readonly [
    field: string,
    operator: '==' | Comparison | 'in' | 'array-contains' | 'array-contains-any',
    value: unknown,
  ])[];
  orderBy?: readonly [field: string, direction: Direction];
  /** A field to add up. An index must hold it too. */
  sum?: string;
}

type ItemOf<Value> = Value extends readonly (infer Item)[] ? Item : never;

type FilterOn<Field, Value> =
  | readonly [field: Field, operator: '==', value: Value]
  | readonly [field: Field, operator: Comparison, value: Extract<Value, string | number>]
  | readonly [field: Field, operator: 'in', values: readonly Value[]]
  | readonly [field: Field, operator: 'array-contains', item: ItemOf<Value>]
  | readonly [field: Field, operator: 'array-contains-any', items: readonly ItemOf<Value>[]];

/** A condition on one of a record's fields, with a value of the kind that the field holds. */
export type Filter<Doc, Field = FieldPath<Doc>> = Field extends string
  ? FilterOn<Field, ValueAt<Doc, Field>>
  : never;

export type Ordering<Doc> = readonly [field: FieldPath<Doc>, direction: Direction];

export const shape = <Doc>(
  from: Collection<Doc>,
  where: NoInfer<Filter<Doc>[]>,
  orderBy?: NoInfer<Ordering<Doc>>,
): QueryShape<Doc> => ({ from, where, orderBy });

/** The same query, to add up one field of what it finds. */
export const summed = <Doc>(
  query: QueryShape<Doc>,
  sum: NoInfer<FieldHolding<Doc, number>>,
): QueryShape<Doc> & { sum: string } => ({ ...query, sum });

/** What a job takes next. A null is never due. */
export const dueBefore = <Doc, Field extends FieldHolding<Doc, string>>(
  from: Collection<Doc>,
  field: Field,
  now: NoInfer<NonNullable<ValueAt<Doc, Field>>>,
): QueryShape<Doc> => ({ from, where: [[field, '<', now]], orderBy: [field, 'asc'] });

/** For a query that takes any collection, whose fields `shape` cannot know. */
export const withText = <Doc>(
  from: Collection<Doc>,
  field: NoInfer<FieldPath<Doc>>,
  text: string,
): QueryShape<Doc> => ({ from, where: [[field, '==', text]] });

export const ofMember = (memberId: string) => ['memberId', '==', memberId] as const;

/** For a field that holds a day. Days compare as text, so the 31st closes any month. */
export const inMonth = <Field extends string>(field: Field, month: Month) => [
  [field, '>=', firstDayOf(month)] as const,
  [field, '<=', `${month}-31` as Day] as const,
];

type Equality<Values> = {
  [Field in keyof Values]-?: readonly [Field, '==', Exclude<Values[Field], undefined>];
}[keyof Values];

/** An equality for each field that has a value. */
export const pinned = <const Values extends object>(values: Values) =>
  Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([field, value]): unknown => [field, '==', value]) as Equality<Values>[];
