import { queries } from '@cobijo/domain/registry/queries';
import type {
  Person,
  PersonalDataRule,
  Search,
} from '@cobijo/domain/shared/personal-data/declaration';
import type { FieldPath } from '@cobijo/domain/shared/storage/field-path';
import type { Stored } from '@cobijo/domain/shared/storage/stored';
import type { Context } from '../../../platform/context';
import { pagesOf } from '../../../platform/pages';
import { sha256 } from '../../../platform/random';
import { read } from '../../../platform/store';

interface Found<Doc> {
  path: string;
  record: Doc;
}

export const personOf = (
  { id, email, cuil }: Pick<Person, 'id' | 'email' | 'cuil'>,
  producerId: string | null = null,
): Person => ({ id, email, emailHash: sha256(email), cuil, producerId });

async function* pagesFound<Doc>(
  context: Context,
  search: Search<Doc>,
): AsyncGenerator<Found<Doc>[]> {
  if (search.kind === 'path') {
    const record = await read(context, search.path);
    if (record) yield [{ path: search.path, record }];
    return;
  }
  if (search.kind === 'through') {
    for await (const page of pagesFound(context, search.search)) {
      for (const path of page.map(({ record }) => search.pathOf(record)))
        if (path) yield* pagesFound<Doc>(context, { kind: 'path', path });
    }
    return;
  }
  // Otherwise a member with no CUIL would match everyone else who has none.
  if (search.kind === 'field' && search.value === '') return;
  const { collection } = search;
  const query =
    search.kind === 'all'
      ? queries.everyRecordOf(collection)
      : queries.recordsWith(collection, search.field as FieldPath<Doc>, search.value);
  for await (const page of pagesOf(context, query))
    yield page.map((record) => ({ path: collection.doc((record as Stored).id), record }));
}

/** A rule's records, each once, a page at a time. The caller may change or delete those it has had. */
export async function* findRecords<Doc>(
  context: Context,
  { find, only = () => true }: PersonalDataRule<Doc>,
  person: Person,
): AsyncGenerator<Found<Doc>[]> {
  const seen = new Set<string>();
  for (const search of find(person)) {
    for await (const page of pagesFound(context, search)) {
      const fresh = page.filter(({ path, record }) => !seen.has(path) && only(record, person));
      for (const { path } of fresh) seen.add(path);
      if (fresh.length > 0) yield fresh;
    }
  }
}
