import { expect, expectTypeOf, test } from 'vitest';
import { gather } from './gather';

type Accepted<Groups extends object[]> = Parameters<typeof gather<Groups>>[0];

test('it holds what every topic declares, each with its own type', () => {
  const all = gather([{ orders: 1 }, { transfers: 'two', receipts: true }]);
  expect(all).toEqual({ orders: 1, transfers: 'two', receipts: true });
  expectTypeOf(all).toEqualTypeOf<{ orders: number; transfers: string; receipts: boolean }>();
});

test('a name that two topics declare does not compile, and the message names it', () => {
  type Distinct = [{ orders: 1 }, { transfers: 1 }];
  type Clashing = [{ orders: 1 }, { transfers: 1 }, { orders: 1 }];
  expectTypeOf<Distinct>().toExtend<Accepted<Distinct>>();
  expectTypeOf<Clashing>().not.toExtend<Accepted<Clashing>>();
  expectTypeOf<Accepted<Clashing>['declaredTwice']>().toEqualTypeOf<'orders'>();
});
