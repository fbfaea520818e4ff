// The emulator runs any query, so a missing index would otherwise show only once deployed.
import { readFileSync } from 'node:fs';
import { queries } from '@cobijo/domain/registry/queries';
import { WORK_KINDS } from '@cobijo/domain/registry/work';
import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import { expect, test } from 'vitest';
import declared from '../../firestore.indexes.json';
import { fromRoot } from '../launcher/paths';
import { listFiles } from '../launcher/stack/files';
import { queryVariants } from './query-variants';
import { collectionsWith } from './record-types';

interface Index {
  collectionGroup: string;
  queryScope: string;
  fields: { fieldPath: string; order?: string; arrayConfig?: string }[];
}

const indexes: Index[] = declared.indexes;
const variants = queryVariants();

/** The fields that a query pins, in any order, and then those that it walks, in order. */
function needOf({ from, where, orderBy, sum }: QueryShape<unknown>) {
  const isRange = (operator: string) => /[<>]|!=|not-in/.test(operator);
  const ranges = where.filter(([, operator]) => isRange(operator)).map(([field]) => field);
  const walked = [...new Set([orderBy?.[0] ?? [], ranges.sort(), sum ?? []].flat())];
  const direction = orderBy?.[1] === 'desc' ? 'DESCENDING' : 'ASCENDING';
  const pinned = where
    .filter(([field]) => !walked.includes(field))
    .map(
      ([field, how]) => `${field} ${how.startsWith('array-contains') ? 'CONTAINS' : 'ASCENDING'}`,
    );
  return {
    collection: from.path.split('/').at(-1),
    pinned: [...new Set(pinned)].sort(),
    walked: walked.map((field) => `${field} ${direction}`),
  };
}

const all = variants.map(({ name, shape }) => ({ name, ...needOf(shape) }));
const needs = [...new Map(all.map((need) => [JSON.stringify(need), need])).values()];
type Need = (typeof needs)[number];

/** Firestore indexes single fields by itself, and merges them when a query only pins values. */
const isComposite = ({ pinned, walked }: Need) =>
  walked.length > 0 && pinned.length + walked.length > 1;

function serves({ collectionGroup, queryScope, fields }: Index, need: Need) {
  const { collection, pinned, walked } = need;
  const held = fields.map((field) => `${field.fieldPath} ${field.order ?? field.arrayConfig}`);
  return (
    collectionGroup === collection &&
    queryScope === 'COLLECTION' &&
    held.slice(0, pinned.length).sort().join() === pinned.join() &&
    held.slice(pinned.length).join() === walked.join()
  );
}

const unservedBy = (available: Index[]) =>
  needs.filter((need) => isComposite(need) && !available.some((index) => serves(index, need)));

test('every query that needs a composite index has it', () => {
  expect(unservedBy(indexes)).toEqual([]);
});

test.each(indexes)('index %# on $collectionGroup is missed when it is removed', (removed) => {
  const others = indexes.filter((index) => index !== removed);
  expect(unservedBy(others).length).toBeGreaterThan(unservedBy(indexes).length);
});

test('an index that runs the other way does not do', () => {
  const ascending = indexes.map((index) => ({
    ...index,
    fields: index.fields.map(({ fieldPath }) => ({ fieldPath, order: 'ASCENDING' })),
  }));
  expect(unservedBy(ascending).map(({ name }) => name)).toContain('ledgerOf');
});

test('no query relies on a single-field index that is switched off', () => {
  const isExempt = (collection: string | undefined, field: string) =>
    declared.fieldOverrides.some(
      ({ collectionGroup, fieldPath }) =>
        collectionGroup === collection &&
        (fieldPath === '*' ||
          field.startsWith(`${fieldPath} `) ||
          field.startsWith(`${fieldPath}.`)),
    );
  const stranded = needs
    .filter((need) => !isComposite(need))
    .filter((need) => [...need.pinned, ...need.walked].some((at) => isExempt(need.collection, at)));

  expect(isExempt('jobs', 'expiresAt ASCENDING')).toBe(true);
  expect(stranded).toEqual([]);
});

test.each(Object.entries(WORK_KINDS))('the work %s waits in a declared query', (_, { waiting }) => {
  expect(variants.map(({ shape }) => JSON.stringify(shape))).toContain(JSON.stringify(waiting));
});

test('a shape says nothing that these tests would overlook', () => {
  const parts = new Set(variants.flatMap(({ shape }) => Object.keys(shape)));
  expect(parts).toEqual(new Set(['from', 'where', 'orderBy', 'sum']));
});

test('the product makes every declared query, so that none keeps an idle index', () => {
  const code = ['domain/src', 'functions/src', 'web/src']
    .flatMap((folder) => listFiles(fromRoot(folder)))
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .map((file) => readFileSync(file, 'utf8'))
    .join();
  const made = new Set(
    Array.from(code.matchAll(/(?:\bq|\wQ)ueries\s*\.(\w+)/g), ([, name]) => name),
  );
  expect(Object.keys(queries).filter((name) => !made.has(name))).toEqual([]);
});

test('every collection whose records expire has a TTL policy, and no other has', () => {
  // A job's run gets the field as it is written, outside its type.
  const expiring = [...collectionsWith('expiresAt'), 'jobs'];
  const policies = declared.fieldOverrides
    .filter(({ ttl }) => ttl)
    .map(({ collectionGroup, fieldPath }) => `${collectionGroup}.${fieldPath}`);
  expect(new Set(policies)).toEqual(new Set(expiring.map((name) => `${name}.expiresAt`)));
});
