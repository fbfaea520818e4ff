import { expect, it } from 'vitest';
import { fold, searchKeys } from './search-keys';

it('folds case and accents', () => {
  expect(fold('MUÑOZ Argüello')).toBe('munoz arguello');
});

it('lists the starts of each name, and identifiers only whole', () => {
  expect(searchKeys('Ana Ávila', ['CS2345BC', ''])).toEqual([
    ...['a', 'an', 'ana'],
    ...['av', 'avi', 'avil', 'avila'],
    'cs2345bc',
  ]);
});

it('keeps the list short for a very long word', () => {
  expect(searchKeys('a'.repeat(80), [])).toHaveLength(20);
});

it.each(["O'Connor", 'O’Connor', 'OʼConnor', 'O´Connor', 'O-Connor'])(
  'finds %s with or without its mark',
  (name) => {
    expect(searchKeys(`Ana ${name}`, [])).toEqual(
      expect.arrayContaining(['oconnor', 'ocon', 'o', 'connor']),
    );
  },
);
