import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import type { Context } from './context';
import { toQuery } from './store';

const PAGE_SIZE = 200;

/** Every record of a query, a page at a time. The caller may change or delete those it has had. */
export async function* pagesOf<Doc>(
  { db }: Context,
  shape: QueryShape<Doc>,
): AsyncGenerator<Doc[]> {
  const query = toQuery(db, shape).limit(PAGE_SIZE);
  let { docs } = await query.get();
  while (docs.length > 0) {
    yield docs.map((doc) => doc.data() as Doc);
    docs = docs.length < PAGE_SIZE ? [] : (await query.startAfter(docs.at(-1)).get()).docs;
  }
}
