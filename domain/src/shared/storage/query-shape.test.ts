// The compiler checks each `expectTypeOf`, in the type check.
import { expect, expectTypeOf, test } from 'vitest';
import type { Day, Month, Instant } from '../calendar/days';
import type { Centavos } from '../money';
import { collection } from './collection';
import type { DueMark } from './due-mark';
import type { FieldPath, FieldHolding } from './field-path';
import { shape, summed, dueBefore, withText, pinned } from './query-shape';

type Note = {
  status: 'open' | 'closed';
  paidOn: Day;
  amount: Centavos;
  tags: string[];
  words: Record<string, true>;
  holder: { id: string; term?: { endsOn: Day } } | null;
  due: DueMark | null;
} & ({ kind: 'payment' } | { kind: 'reversal'; reverses: string });

const notes = collection<Note>('notes');

type Where = Parameters<typeof shape<Note>>[1];

test("a record's fields include those inside its maps, and those of each of its kinds", () => {
  expectTypeOf<FieldPath<Note>>().toEqualTypeOf<
    | 'status'
    | 'paidOn'
    | 'amount'
    | 'tags'
    | 'words'
    | `words.${string}`
    | 'holder'
    | 'holder.id'
    | 'holder.term'
    | 'holder.term.endsOn'
    | 'due'
    | 'kind'
    | 'reverses'
  >();
});

test('a filter takes a field of the record, and a value that the field can hold', () => {
  expectTypeOf<[['holder.term.endsOn', '>=', Day], ['due', '==', null]]>().toExtend<Where>();
  expectTypeOf<
    [['kind', 'in', ['payment', 'reversal']], ['words.ana', '==', true]]
  >().toExtend<Where>();
  expectTypeOf<[['tags', 'array-contains', string]]>().toExtend<Where>();

  expectTypeOf<[['state', '==', 'open']]>().not.toExtend<Where>();
  expectTypeOf<[['holder.name', '==', string]]>().not.toExtend<Where>();
  expectTypeOf<[['status', '==', 'pending']]>().not.toExtend<Where>();
  expectTypeOf<[['status', 'in', ['open', 'pending']]]>().not.toExtend<Where>();
  expectTypeOf<[['paidOn', '>=', Month]]>().not.toExtend<Where>();
  expectTypeOf<[['status', 'array-contains', 'open']]>().not.toExtend<Where>();
});

test('an order names a field, a sum a number, and a due field takes its own kind of mark', () => {
  expectTypeOf<['paidAt', 'asc']>().not.toExtend<Parameters<typeof shape<Note>>[2]>();
  expectTypeOf(summed<Note>)
    .parameter(1)
    .toEqualTypeOf<'amount'>();
  expectTypeOf<'amount'>().not.toExtend<
    Parameters<typeof dueBefore<Note, FieldHolding<Note, string>>>[1]
  >();
  expectTypeOf<DueMark>().toExtend<Parameters<typeof dueBefore<Note, 'due'>>[2]>();
  expectTypeOf<Instant>().not.toExtend<Parameters<typeof dueBefore<Note, 'due'>>[2]>();
  expectTypeOf(withText<Note>)
    .parameter(1)
    .toEqualTypeOf<FieldPath<Note>>();
});

test('pinned values are checked too, and one that is left out adds no filter', () => {
  expectTypeOf(pinned({ state: 'open' })).not.toExtend<Where>();
  expectTypeOf(pinned({ status: 'pending' })).not.toExtend<Where>();
  expect(shape(notes, pinned({ status: 'open', 'holder.id': undefined, due: null })).where).toEqual(
    [
      ['status', '==', 'open'],
      ['due', '==', null],
    ],
  );
});
