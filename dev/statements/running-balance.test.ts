import { describe, expect, it } from 'vitest';
import { lines, statementIn } from './readings';

describe('the running balance', () => {
  const ROWS = [
    '16/11/2026;A;;49.000,00;149.000,00',
    '16/11/2026;B;500,00;;148.500,00',
    '17/11/2026;C;;49.000,00;197.500,00',
    '18/11/2026;D;;100,00;197.600,00',
  ];
  const balanceOf = async (rows: string[]) =>
    (await statementIn(lines('Fecha;Concepto;Débito;Crédito;Saldo', ...rows))).balance;

  it.each([
    ['oldest first', ROWS],
    ['newest first', ROWS.toReversed()],
    ["on each day's last row only", ROWS.with(0, '16/11/2026;A;;49.000,00;')],
    [
      'between an opening and a closing one',
      [';Saldo anterior;;;100.000,00', ...ROWS, ';Saldo final;;;197.600,00'],
    ],
  ])('adds up %s', async (_, rows) => {
    expect(await balanceOf(rows)).toEqual({ status: 'adds-up' });
  });

  it.each([
    ['a row is missing', ROWS.toSpliced(1, 1), 3, 19_800_000, 19_750_000],
    ['a row is missing, newest first', ROWS.toSpliced(1, 1).reverse(), 3, 19_800_000, 19_750_000],
    [
      'an amount cannot be read',
      ROWS.with(2, '17/11/2026;C;;49,000;197.500,00'),
      4,
      14_850_000,
      19_750_000,
    ],
    [
      'the first row does not follow the opening',
      [';Saldo anterior;;;90.000,00', ...ROWS],
      3,
      13_900_000,
      14_900_000,
    ],
  ])('names the line where %s', async (_, rows, line, expected, found) => {
    expect(await balanceOf(rows)).toEqual({ status: 'breaks', line, expected, found });
  });

  it('claims nothing from a single balance', async () => {
    expect(await balanceOf(ROWS.slice(0, 1))).toEqual({ status: 'absent' });
  });
});
