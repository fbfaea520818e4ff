import { deepStrictEqual, strictEqual } from 'node:assert';
import { collections } from '@cobijo/domain/registry/collections';
import { recordsIn } from '../records';
import type { World } from './world';

/** Keeps the insurer's own list from the rows that it was sent, as it would. */
export async function checkInsurer({ sandbox: { stage } }: World): Promise<void> {
  const roll = new Map<string, unknown>();
  for (const { id: month, totals, isComplete } of await recordsIn(
    stage,
    collections.movementMonths,
  )) {
    if (!isComplete) return;
    const sent = await recordsIn(stage, collections.movements, { month });
    for (const { policyNumber, personId, before, after, isAnnulment } of sent.flatMap(
      ({ rows }) => rows,
    )) {
      const person = `${policyNumber} ${personId}`;
      const [from, to] = isAnnulment ? [after, before] : [before, after];
      deepStrictEqual(roll.get(person) ?? null, from, `${month} moves ${person} from elsewhere`);
      if (to) roll.set(person, to);
      else roll.delete(person);
    }
    const { covered, suspended } = totals.closing;
    strictEqual(roll.size, covered + suspended, `The rows up to ${month} give other insured`);
  }
}
