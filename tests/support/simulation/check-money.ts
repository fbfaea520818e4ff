import { deepStrictEqual, ok } from 'node:assert';
import { sourceOf, type Money } from './model';
import { isProviders, standing } from './office-money';
import type { Books, World } from './world';

export function checkAppendOnly(before: Books, after: Books): void {
  for (const entry of before.ledger) {
    const now = after.ledger.find(({ id }) => id === entry.id);
    deepStrictEqual(now, entry, `The ledger entry ${entry.id} was changed`);
  }
}

/** Every entry of the provider's is money that really arrived, from that member, on that day. */
function checkEntries({ books }: World, money: Map<string, Money>): void {
  for (const { id, kind, memberId, amount, paidOn } of books.ledger) {
    if (kind === 'reversal') {
      const payment = books.ledger.find((each) => `${each.id}-reversal` === id);
      ok(payment?.amount === 0 - amount, `${id} does not mirror a payment`);
      continue;
    }
    if (!isProviders({ id })) continue;
    const real = money.get(sourceOf(id));
    ok(real && real.days.length > 0, `Cover without money: nothing arrived for ${id}`);
    ok(real.payerId === memberId, `${id} was credited to someone else`);
    ok(real.amounts.includes(amount), `${id} is entered as ${amount}, which nobody paid`);
    ok(real.days.includes(paidOn), `${id} is dated ${paidOn}, and arrived on ${real.days.join()}`);
  }
}

function placesOf({ books }: World, source: string) {
  const isOfSource = ({ id }: { id: string }) => sourceOf(id) === source;
  const held = books.held.filter(isOfSource);
  return {
    held,
    credited: standing(books.ledger).filter(isOfSource).length,
    waiting: held.filter(({ status, isCredited }) => status === 'open' && !isCredited).length,
  };
}

function checkFate(world: World, source: string, { fate }: Money): void {
  const { credited, waiting, held } = placesOf(world, source);
  const { writtenOff, wonBack } = world.model;
  if (fate === 'ours') {
    const isAccountedFor = credited + waiting > 0 || writtenOff.has(source);
    const cases = JSON.stringify(held);
    ok(isAccountedFor, `Money without cover or an admin's task: ${source}, held as ${cases}`);
  } else if (fate === 'gone') {
    ok(credited === 0, `Cover without money: ${source} went back, and still counts`);
    ok(waiting === 0, `${source} went back, and can still be credited`);
  } else {
    ok(credited === 0 || wonBack.has(source), `Cover without money: ${source} was charged back`);
    ok(held.length > 0, `No admin was told of the chargeback of ${source}`);
  }
}

/**
 * What the provider did is held against the books only once it has had a fair chance to be heard.
 * All else must be true after every step.
 */
export function checkMoney(world: World, isSettled: boolean): void {
  const money = world.model.providerMoney();
  checkEntries(world, money);
  for (const { id } of world.books.held.filter(isProviders))
    ok(money.get(sourceOf(id))?.days.length, `${id} is held, and never arrived`);
  for (const [source, each] of money) {
    const { credited, waiting } = placesOf(world, source);
    ok(credited + waiting <= 1, `Counted twice: ${source} (${credited} credited, ${waiting} held)`);
    if (isSettled) checkFate(world, source, each);
  }
}
