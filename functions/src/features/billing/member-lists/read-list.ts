import { LIST_TOO_LONG, MAX_LIST_ROWS } from '@cobijo/domain/billing/member-lists/operations';
import { Refusal } from '@cobijo/domain/shared/refusal';
import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import type { Context } from '../../../platform/context';
import { toQuery } from '../../../platform/store';

/** It counts first, so that a list past the limit is refused before it is read. */
export async function readList<Doc, Field extends keyof Doc & string>(
  { db }: Context,
  shape: QueryShape<Doc>,
  fields: readonly Field[],
  maxRows = MAX_LIST_ROWS,
) {
  const query = toQuery(db, shape).limit(maxRows + 1);
  const { count } = (await query.count().get()).data();
  if (count > maxRows) throw new Refusal('conflict', LIST_TOO_LONG);
  const { docs } = await query.select(...fields).get();
  return docs.map((doc) => doc.data() as Pick<Doc, Field>);
}
