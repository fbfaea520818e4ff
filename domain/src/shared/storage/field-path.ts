/** A query cannot reach inside these. */
type Leaf = string | number | boolean | null | undefined | readonly unknown[];

declare const unqueried: unique symbol;

/** Marks a map that no query looks into. The paths of a large one would swamp the compiler. */
export interface Unqueried {
  readonly [unqueried]?: true;
}

/** Every field of a record, with dots for those inside a map: `status`, `membership.state`. */
export type FieldPath<Doc> = Doc extends Leaf
  ? never
  : typeof unqueried extends keyof Doc
    ? never
    : { [Key in keyof Doc & string]: Key | `${Key}.${FieldPath<Doc[Key]>}` }[keyof Doc & string];

/** What a record holds at a path. For a record of several kinds, what any of them holds there. */
export type ValueAt<Doc, Path> = Doc extends Leaf
  ? never
  : Path extends keyof Doc
    ? Exclude<Doc[Path], undefined>
    : Path extends `${infer Key extends keyof Doc & string}.${infer Rest}`
      ? ValueAt<Doc[Key], Rest>
      : never;

/** The paths at which a record can hold a value of this type. */
export type FieldHolding<Doc, Value, Path = FieldPath<Doc>> = Path extends string
  ? [Extract<ValueAt<Doc, Path>, Value>] extends [never]
    ? never
    : Path
  : never;

/** A key as the name of a map's field, where a query cannot take a full stop or most symbols. */
export const asFieldName = (key: string) => key.replace(/[^\p{L}\d]/gu, '-');
