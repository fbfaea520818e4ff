import { FieldValue } from 'firebase-admin/firestore';

/** Numbers, at any depth. */
export interface Sums {
  [field: string]: number | Sums;
}

export function addSums(first: Sums, second: object): Sums {
  const sums = { ...first };
  for (const [field, value] of Object.entries(second as Sums)) {
    const before = sums[field];
    sums[field] =
      typeof value === 'number'
        ? value + (typeof before === 'number' ? before : 0)
        : addSums(typeof before === 'object' ? before : {}, value);
  }
  return sums;
}

/** An empty map is left out, since merging one would empty the stored map. */
export const asIncrements = (sums: Sums): object =>
  Object.fromEntries(
    Object.entries(sums).flatMap(([field, value]): [string, object][] => {
      if (typeof value === 'number') return [[field, FieldValue.increment(value)]];
      const inner = asIncrements(value);
      return Object.keys(inner).length > 0 ? [[field, inner]] : [];
    }),
  );
