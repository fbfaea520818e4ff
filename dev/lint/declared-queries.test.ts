import { expect, test } from 'vitest';
import { lintSamples } from './lint-samples';

const RULE = 'cobijo(declared-queries)';

test.each(
  lintSamples([
    ['functions/src/a.ts', "db.collection('users').where('a', '==', 1)"],
    ['functions/src/a.ts', "toQuery(db, queries.members()).orderBy('lastName')"],
    ['functions/src/a.ts', "db.collectionGroup('insured').get()"],
    ['functions/src/a.ts', "list(context, { from, where: [['a', '==', 1]] }, 10)"],
    ['web/src/lib/a.ts', "import { where as filter } from 'firebase/firestore'"],
    ['web/src/lib/a.ts', "import * as sdk from 'firebase/firestore'"],
    ['web/src/lib/a.ts', "use({ ...queries.members(), orderBy: ['lastName', 'asc'] })"],
    ['web/src/lib/a.ts', "use({ ...queries.ledgerOf(id), sum: 'amount' })"],
    ['web/src/lib/a.ts', "import { moreQueries } from '@cobijo/domain/more/queries'"],
    ['web/src/lib/a.ts', "import { shape } from '@cobijo/domain/shared/storage/query-shape'"],
    ['domain/src/more/queries.ts', "const unchecked = { from, where: [['a', '==', 1]] }"],
  ]),
)('$path cannot make a query of its own: $code', ({ broken }) => {
  expect(broken).toContain(RULE);
});

test.each(
  lintSamples([
    ['functions/src/a.ts', 'toQuery(db, queries.members()).limit(10).startAfter(last)'],
    ['web/src/lib/a.ts', "import { limit, query } from 'firebase/firestore'"],
    ['web/src/lib/a.ts', "import type { Filter } from '@cobijo/domain/more/queries'"],
    [
      'web/src/lib/a.ts',
      "import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape'",
    ],
    ['domain/src/more/queries.ts', "import { shape } from '../shared/storage/query-shape'"],
    ['domain/src/registry/queries.ts', "import { moreQueries } from '../more/queries'"],
    ['tests/integration/a.test.ts', "db.collection('users').where('a', '==', 1)"],
  ]),
)('$path can say $code', ({ broken }) => {
  expect(broken).not.toContain(RULE);
});
