import { expect, test } from 'vitest';
import { readTypedDay } from './typed-day';

test.each([
  '21/03/1985',
  '21-3-1985',
  '21.03.1985',
  '21 3 1985',
  ' 21 / 03 / 1985 ',
  '21031985',
  '21/031985',
  '2103/1985',
  '1985-03-21',
  '1985/3/21',
])('%s is 21 March 1985', (typed) => {
  expect(readTypedDay(typed)).toEqual({ ok: true, value: '1985-03-21' });
});

test('the day comes before the month', () => {
  expect(readTypedDay('01/02/1985')).toEqual({ ok: true, value: '1985-02-01' });
});

test.each([
  [' ', 'empty'],
  ['21/03', 'format'],
  ['1121985', 'format'],
  ['03/1985', 'format'],
  ['1/121985', 'format'],
  ['21/03/85', 'short-year'],
  ['210385', 'short-year'],
  ['03/21/1985', 'no-such-day'],
  ['29/02/1985', 'no-such-day'],
])('"%s" is refused as %s', (typed, error) => {
  expect(readTypedDay(typed)).toEqual({ ok: false, error });
});
