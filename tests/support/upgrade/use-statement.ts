import { isDeepStrictEqual } from 'node:util';
import { sampleStatement } from '@cobijo/dev/sandbox/sample-statement';
import type { Stage } from '@cobijo/dev/stage/stage';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { preview } from '../statements';
import { creditsIn } from './facts';

const NESTED = ['certificates', 'declarations', 'insured', 'commissions'];

/** Every lasting record by its path. */
async function snapshotOf({ services: { db } }: Stage) {
  const queries = [...(await db.listCollections()), ...NESTED.map((id) => db.collectionGroup(id))];
  const docs = (await Promise.all(queries.map((query) => query.get()))).flatMap(({ docs }) => docs);
  const lasting = docs.filter((doc) => !doc.get('expiresAt'));
  return new Map(lasting.map((doc) => [doc.ref.path, doc.data()]));
}

/**
 * Frozen data has no used statement row, so its release uses some: two pay transfers, and a
 * stranger's two equal rows are set aside. Gives the file and the records that this changed,
 * with null for one that it deleted.
 */
export async function useStatement(stage: Stage) {
  const twin = `${formatDay(stage.today)};;Depósito en efectivo;1.234,50\r\n`;
  const statement = (await sampleStatement(stage.services)) + twin + twin;
  const before = await snapshotOf(stage);

  const rows = await preview(stage, await creditsIn(statement));
  for (const { credit, match } of rows.filter((row) => row.match.verdict === 'certain').slice(0, 2))
    await stage.call('system', 'settleStatementRow', {
      credit,
      memberId: match.holder?.id,
      useKey: match.use?.key,
    });
  for (const { credit } of rows.slice(-2))
    await stage.call('system', 'setStatementRowAside', { credit });

  const after = await snapshotOf(stage);
  const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
    (path) => !isDeepStrictEqual(before.get(path), after.get(path)),
  );
  const records = Object.fromEntries(changed.map((path) => [path, after.get(path) ?? null]));
  return { statement, records };
}
