import type { Collection } from './collection';

export type Filter = readonly [
  field: string,
  operator: '==' | '<' | '<=' | '>=' | 'in' | 'array-contains',
  value: unknown,
];

/** A query without its page. The browser and the server each turn it into their SDK's own. */
export interface QueryShape<Doc> {
  from: Collection<Doc>;
  where: readonly Filter[];
  orderBy?: readonly [field: string, direction: 'asc' | 'desc'];
  /** A field to add up. An index must hold it too. */
  sum?: string;
}

export const shape = <Doc>(
  from: Collection<Doc>,
  where: Filter[],
  orderBy?: QueryShape<Doc>['orderBy'],
): QueryShape<Doc> => ({ from, where, orderBy });

export const ofMember = (memberId: string): Filter => ['memberId', '==', memberId];

/** What a job takes next. A null is never due. */
export const dueBefore = <Doc>(from: Collection<Doc>, field: keyof Doc & string, mark: string) =>
  shape(from, [[field, '<', mark]], [field, 'asc']);

/** An equality for each field that has a value. */
export const pinned = (values: Record<string, unknown>): Filter[] =>
  Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([field, value]) => [field, '==', value]);
