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
    ['web/src/lib/a.ts', "import { moreQueries } from '@cobijo/domain/more/more-queries'"],
  ]),
)('$path cannot make a query of its own: $code', ({ broken }) => {
  expect(broken).toContain(RULE);
});

test.each(
  lintSamples([
    ['functions/src/a.ts', 'toQuery(db, queries.members()).limit(10).startAfter(last)'],
    ['web/src/lib/a.ts', "import { limit, query } from 'firebase/firestore'"],
    ['web/src/lib/a.ts', "import type { Filter } from '@cobijo/domain/more/more-queries'"],
    ['domain/src/records/queries.ts', "const shape = { from, where: [['a', '==', 1]] }"],
    ['tests/integration/a.test.ts', "db.collection('users').where('a', '==', 1)"],
  ]),
)('$path can say $code', ({ broken }) => {
  expect(broken).not.toContain(RULE);
});
