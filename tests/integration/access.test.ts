// Who may use every operation, legacy action, download and collection. The tables in access/ are
// written out on purpose: taken from the product's own table, they could not disagree with it.
// To add one, add a line to its table. It needs no input, and a collection needs no record.
import { actingFor } from '@cobijo/functions/platform/access';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { tableSchemas } from '@cobijo/domain/registry/exports/tables';
import { operationSchemas, type OperationName } from '@cobijo/domain/registry/operations';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { runOperation } from '@cobijo/functions/entry/run-operation';
import type { Context } from '@cobijo/functions/platform/context';
import { ACTIONS } from '@cobijo/functions/previous-system/api/actions';
import { authorise } from '@cobijo/functions/previous-system/api/authorise';
import { setLogLevel } from 'firebase/firestore';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { isAllowed, openEnvironment } from '../rules/environment';
import { privateStage } from '../support/stages';
import { ACTORS, ANYONE, CARERS, carersFor, OWNER, STAFF } from './access/actors';
import { COLLECTIONS } from './access/collections';
import { DOWNLOADS, TABLES } from './access/downloads';
import { LEGACY_ACTIONS, OPERATIONS } from './access/operations';
import { placeOf, storeRecords } from './access/rules-records';
import { castOn } from './access/server-cast';

async function whoMay(attempt: (actor: string) => Promise<boolean>, actors = ACTORS) {
  const answers = await Promise.all(actors.map(attempt));
  return actors.filter((_, index) => answers[index]).join(' ');
}

/** False for a refusal with one of these codes. Any other error fails the test. */
const passes = (work: Promise<unknown>, ...codes: string[]) =>
  work.then(
    () => true,
    (error: unknown) => {
      if (error instanceof Refusal && codes.includes(error.code)) return false;
      throw error;
    },
  );

test.each([
  ['operation', OPERATIONS, Object.keys(operationSchemas)],
  ['legacy action', LEGACY_ACTIONS, [...ACTIONS.keys()]],
  ['download', DOWNLOADS, Object.keys(fileRoutes)],
  ['table', TABLES, Object.keys(tableSchemas)],
  ['collection', COLLECTIONS, Object.keys(collections)],
])('every %s has its row', (_, table, names) => {
  expect(new Set(Object.keys(table))).toEqual(new Set(names));
});

describe('on the server', () => {
  const stage = privateStage('2027-01-15');
  let contexts: Record<string, Context>;
  let tokens: Record<string, string>;
  let ids: Record<string, string>;

  beforeAll(async () => {
    ({ contexts, tokens, ids } = await castOn(stage));
  });

  test.each(Object.entries(OPERATIONS))('%s is for: %s', async (name, allowed) => {
    // The input is parsed only for a permitted caller, and this one never parses, so nothing runs.
    const holderFor = (actor: string) => (CARERS.includes(actor) ? ids.MEMBER : undefined);
    const reachesParser = (actor: string) =>
      runOperation(contexts[actor]!, name as OperationName, 'not an object', holderFor(actor)).then(
        () => expect.unreachable('It ran'),
        (error: unknown) => {
          const { code } = error as Refusal;
          expect(['invalid', 'forbidden', 'signed-out']).toContain(code);
          return code === 'invalid';
        },
      );
    expect(await whoMay(reachesParser)).toBe(allowed);
    expect(await whoMay(reachesParser, CARERS)).toBe(carersFor(name, allowed));
  });

  test.each(Object.entries(LEGACY_ACTIONS))('the action %s is for: %s', async (name, allowed) => {
    const call = (actor: string) =>
      authorise(
        stage.context('visitor'),
        ACTIONS.get(name)!,
        { fields: {}, files: [] },
        tokens[actor] && `Bearer ${tokens[actor]}`,
      );
    expect(await whoMay((actor) => passes(call(actor), 'forbidden', 'signed-out'))).toBe(allowed);
  });

  test.each(Object.entries(TABLES))('the table %s', async (table, [allowed, named]) => {
    const params = Object.fromEntries(
      Object.entries(named).map(([key, id]) => [key, ids[id] ?? id]),
    );
    const input = { requestId: randomUUID(), table, params, format: 'csv' };
    const gets = (actor: string) =>
      passes(
        runOperation(contexts[actor]!, 'startExport', input),
        'forbidden',
        'signed-out',
        'not-found',
      );
    expect(await whoMay(gets)).toBe(allowed);
  });

  test.each(Object.entries(DOWNLOADS))('the download %s', async (name, [allowed, ...parts]) => {
    const route = fileRoutes[name];
    const path = typeof route === 'string' ? route : route(...parts.map((id) => ids[id] ?? id));
    const gets = (actor: string) =>
      passes(findDownload(contexts[actor]!, path), 'forbidden', 'signed-out', 'not-found');
    expect(await whoMay(gets)).toBe(allowed);
    if (allowed === ANYONE) return;
    const getsForMember = (actor: string) =>
      passes(
        actingFor(contexts[actor]!, ids.MEMBER).then((acting) => findDownload(acting, path)),
        'forbidden',
        'not-found',
      );
    expect(await whoMay(getsForMember, CARERS)).toBe(carersFor(name, allowed));
  });
});

describe('under the rules', async () => {
  const rules = readFileSync(new URL('../../firestore.rules', import.meta.url), 'utf8');
  const environment = await openEnvironment('demo-access-table', rules);
  const sessionOf = (actor: string) =>
    actor === 'visitor'
      ? environment.unauthenticatedContext()
      : environment.authenticatedContext(actor);
  const databases = Object.fromEntries(
    [...ACTORS, ...CARERS].map((actor) => [actor, sessionOf(actor).firestore()]),
  );
  const FROM_SERVER = { source: 'server' } as const;

  beforeAll(async () => {
    setLogLevel('silent');
    await storeRecords(environment);
  });
  afterAll(() => environment.cleanup());

  const whoReads = (
    read: (db: (typeof databases)[string]) => PromiseLike<unknown>,
    actors = ACTORS,
  ) => whoMay((actor) => isAllowed(read(databases[actor]!)), actors);

  test.each(Object.entries(COLLECTIONS))('%s', async (name, [get, list, listOfMember = list]) => {
    const { path, id } = placeOf(name);
    const readersAmong = (actors: string[]) =>
      Promise.all([
        whoReads((db) => db.doc(`${path}/${id}`).get(FROM_SERVER), actors),
        whoReads((db) => db.collection(path).get(FROM_SERVER), actors),
        whoReads(
          (db) => db.collection(path).where('memberId', '==', 'member').get(FROM_SERVER),
          actors,
        ),
      ]);
    expect(await readersAmong(ACTORS)).toEqual([get, list, listOfMember]);
    const carers = [get, list, listOfMember].map((allowed) => carersFor(name, allowed));
    // It says no more than the public list of producers, and is open to whoever cares for anyone.
    if (name === 'suspensions') carers[0] = CARERS.join(' ');
    expect(await readersAmong(CARERS)).toEqual(carers);
  });

  test("a member's file may ask for a missing record, and for the names of colleagues", async () => {
    expect(await whoReads((db) => db.doc('payments/missing').get(FROM_SERVER))).toBe(STAFF);
    const withAction = (...actions: string[]) =>
      whoReads((db) => db.collection('audit').where('action', 'in', actions).get(FROM_SERVER));
    expect(await withAction('admin-granted', 'staff-roles-granted')).toBe(STAFF);
    expect(await withAction('admin-granted', 'declaration-read')).toBe(OWNER);
  });
});
