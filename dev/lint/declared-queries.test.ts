import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';
import { ROOT } from '../launcher/paths';

// The project's real configuration, less the rules that need the file to exist on disk.
const eslint = new ESLint({ cwd: ROOT, overrideConfig: tseslint.configs.disableTypeChecked });

async function isRefused(filePath: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath });
  return result?.messages.some(({ ruleId }) => ruleId === 'cobijo/declared-queries');
}

test.each([
  ['functions/src/a.ts', "db.collection('users').where('a', '==', 1)"],
  ['functions/src/a.ts', "toQuery(db, queries.members()).orderBy('lastName')"],
  ['functions/src/a.ts', "db.collectionGroup('insured').get()"],
  ['functions/src/a.ts', "list(context, { from, where: [['a', '==', 1]] }, 10)"],
  ['web/src/lib/a.ts', "import { where as filter } from 'firebase/firestore'"],
  ['web/src/lib/a.ts', "import * as sdk from 'firebase/firestore'"],
  ['web/src/lib/a.ts', "use({ ...queries.members(), orderBy: ['lastName', 'asc'] })"],
  ['web/src/lib/a.ts', "use({ ...queries.ledgerOf(id), sum: 'amount' })"],
  ['web/src/lib/a.ts', "import { moreQueries } from '@cobijo/domain/more/more-queries'"],
])('%s cannot make a query of its own: %s', async (file, code) => {
  expect(await isRefused(file, code)).toBe(true);
});

test.each([
  ['functions/src/a.ts', 'toQuery(db, queries.members()).limit(10).startAfter(last)'],
  ['web/src/lib/a.ts', "import { limit, query } from 'firebase/firestore'"],
  ['web/src/lib/a.ts', "import type { Filter } from '@cobijo/domain/more/more-queries'"],
  ['domain/src/records/queries.ts', "const shape = { from, where: [['a', '==', 1]] }"],
  ['tests/integration/a.test.ts', "db.collection('users').where('a', '==', 1)"],
])('%s can say %s', async (file, code) => {
  expect(await isRefused(file, code)).toBe(false);
});
