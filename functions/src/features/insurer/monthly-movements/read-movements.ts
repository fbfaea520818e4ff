import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import {
  ledgerIdsNeeded,
  movementsOfMember,
  type MovementSource,
} from '@cobijo/domain/cover/movements/member-movements';
import type { Movement } from '@cobijo/domain/cover/movements/movement';
import { collections } from '@cobijo/domain/registry/collections';
import type { Path } from '@cobijo/domain/shared/storage/collection';
import type { Context } from '../../../platform/context';

/** Members who came back are few, and this many of their ledgers take little memory. */
const LEDGERS_AT_ONCE = 20;

/** Those that exist, in one round trip. */
export async function readAll<Doc>({ db }: Context, paths: Path<Doc>[]): Promise<Doc[]> {
  const docs = paths.length > 0 ? await db.getAll(...paths.map((path) => db.doc(path))) : [];
  return docs.filter(({ exists }) => exists).map((doc) => doc.data() as Doc);
}

async function readLedger(context: Context, member: MovementSource): Promise<LedgerEntry[]> {
  const paths = ledgerIdsNeeded(member).map((id) => collections.ledger.doc(id));
  const ledger = await readAll(context, paths);
  if (ledger.length < paths.length) throw new Error(`Member ${member.id} lacks a ledger entry`);
  return ledger;
}

/** Each member's movements, by id. It locks nothing, so payments do not wait for it. */
export async function readMovements(context: Context, members: MovementSource[]) {
  const movements = new Map<string, Movement[]>();
  for (let first = 0; first < members.length; first += LEDGERS_AT_ONCE)
    await Promise.all(
      members.slice(first, first + LEDGERS_AT_ONCE).map(async (member) => {
        movements.set(member.id, movementsOfMember(member, await readLedger(context, member)));
      }),
    );
  return movements;
}
