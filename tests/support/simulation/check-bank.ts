import { ok, strictEqual } from 'node:assert';
import { countArrived, countInRecords, isOfKind, isProviders, isRowUsed } from './office-money';
import { buyerOf, type World } from './world';

/** Every record is a sum that really arrived, for that member, and on that day if it gives cover. */
function checkRecordsAreReal({ books, model }: World): void {
  const sums = [...model.bank, ...model.till];
  for (const entry of books.ledger) {
    if (isProviders(entry) || entry.kind === 'reversal') continue;
    const days = sums.filter(isOfKind(entry)).flatMap((sum) => sum.days);
    ok(days.length > 0, `Cover without money: no ${entry.amount} arrived for ${entry.id}'s member`);
    ok(days.includes(entry.paidOn), `${entry.id} is dated ${entry.paidOn}, not ${days.join()}`);
  }
  for (const held of books.held) {
    if (isProviders(held) || held.isCredited) continue;
    const isReal = sums.some(isOfKind({ memberId: held.memberId ?? '', amount: held.amount }));
    ok(isReal, `${held.id} is held, and never arrived`);
  }
}

/**
 * The bank and the till against our records. A credit may wait for its statement, but once its row
 * is used it needs a record of its own, as all cash does. In the end the two sides are equal.
 */
export function checkBankAndTill(world: World, isSettled: boolean): void {
  const { bank, till } = world.model;
  checkRecordsAreReal(world);
  for (const sum of [...bank, ...till]) {
    const { name } = buyerOf(world, sum);
    const [arrived, recorded] = [countArrived(world, sum), countInRecords(world, sum)];
    const usedRows = bank.filter((credit) => isOfKind(sum)(credit) && isRowUsed(world, credit));
    const dealtWith = usedRows.length + till.filter(isOfKind(sum)).length;
    const counts = `${name}'s sums of ${sum.amount / 100}: ${arrived} arrived, ${recorded} recorded`;
    ok(recorded <= arrived, `Counted twice: ${counts}`);
    ok(recorded >= dealtWith, `Money without cover or an admin's task: ${counts}`);
    if (isSettled) strictEqual(recorded, arrived, `The bank and the books differ: ${counts}`);
  }
}
