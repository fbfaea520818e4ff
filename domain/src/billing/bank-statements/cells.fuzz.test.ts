import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readDay } from '../../shared/calendar/days';
import { formatDay, formatLongDay } from '../../shared/calendar/format';
import { formatMoney } from '../../shared/money';
import { readMoney } from '../../shared/read-money';
import { anyDay, digits, digitsOf, holds, soupOf, withSlip } from '../../testing/fuzz';
import { COLUMN_ROLES } from './column-roles';
import { MAX_LENGTHS } from './limits';
import { readAmount } from '../../shared/tables/read-amount';
import { readBankDay } from '../../shared/tables/read-bank-day';
import { readRow } from './read-row';

const centavos = fc.oneof(fc.nat(99_999_999), fc.bigInt(0n, 10n ** 14n - 1n).map(Number));
const amountText = fc.oneof(
  soupOf('.', ',', '$', ' ', '-', '(', ')', '000', 'ARS', 'pesos', '+', 'e'),
  withSlip(centavos.map(formatMoney), '0., -'),
);
const dayText = fc.oneof(
  soupOf('/', '-', '.', ' ', '2027', '31', '02', 'mar', 'de', 'T', ':', 'Z', '-03:00', 'lun'),
  withSlip(fc.oneof(anyDay, anyDay.map(formatDay), anyDay.map(formatLongDay)), '0139/- '),
  fc
    .tuple(fc.constantFrom('1000-01-01', '2999-12-31', '2027-02-29'), digits(2), digits(2))
    .map(([day, hour, offset]) => `${day}T${hour}:00${Number(hour) % 2 ? '+' : '-'}${offset}:00`),
);
const exists = (day: string) => new Date(`${day}T00:00Z`).toJSON() === `${day}T00:00:00.000Z`;

describe('an amount', () => {
  it('reads back as we, a bank or a spreadsheet would write it', () => {
    holds(fc.tuple(centavos, fc.boolean()), ([size, isNegative]) => {
      const value = isNegative ? 0 - size : size;
      const sign = value < 0 ? '-' : '';
      const [whole, cents] = [String(Math.trunc(size / 100)), String(size % 100).padStart(2, '0')];
      const grouped = (mark: string) => sign + whole.replace(/\B(?=(\d{3})+$)/g, mark);
      const typed = [formatMoney(value), `${grouped('')}.${cents}`, `${grouped(' ')},${cents}`];
      for (const text of typed) expect(readMoney(text), text).toEqual({ ok: true, value });
      const cells = [...typed, `${grouped(',')}.${cents}`, `ARS ${grouped('.')},${cents}`];
      for (const cell of size < 1e12 ? [...cells, value / 100] : cells)
        expect(readAmount(cell), String(cell)).toEqual({ ok: true, value });
    });
  });

  it('has the digits typed, with centavos only after a mark that can start them', () => {
    holds(amountText, (typed) => {
      for (const amount of [readMoney(typed), readAmount(typed)]) {
        if (!amount.ok) continue;
        const decimals = /[.,]\s*(\d{1,2})\D*$/.exec(typed)?.[1] ?? '';
        expect(Math.abs(amount.value)).toBe(Number(digitsOf(typed)) * 10 ** (2 - decimals.length));
        if (amount.value < 0) expect(typed).toMatch(/[-(\u2010-\u2015\u2212]/);
      }
    });
  });

  it('is never two numbers run together', () => {
    const second = fc.constantFrom(1, 2, 4, 5).chain(digits);
    holds(fc.tuple(fc.nat(999_999), second), (parts) => {
      expect(readMoney(parts.join(' ')).ok).toBe(false);
      expect(readAmount(parts.join(' ')).ok).toBe(false);
    });
  });

  it('is whole centavos, whatever number a spreadsheet holds', () => {
    holds(fc.double(), (cell) => {
      const amount = readAmount(cell);
      if (!amount.ok) return;
      expect(Number.isSafeInteger(amount.value)).toBe(true);
      expect(amount.value / 100).toBeCloseTo(cell, 3);
    });
  });
});

describe('a day', () => {
  it('reads back in each way that banks write it', () => {
    holds(anyDay, (day) => {
      const [year = '', month = '', date = ''] = day.split('-');
      const english = new Date(day).toUTCString().slice(0, 16);
      const cells = [day, formatDay(day), formatLongDay(day), english, year + month + date];
      const timed = [`${formatDay(day)} 23:59`, `${day}T23:59:59-03:00`, `${day}T03:00:00Z`];
      for (const cell of [...cells, ...timed, `${Number(date)}-${Number(month)}-${year.slice(2)}`])
        expect(readBankDay(cell, 'day-first'), cell).toBe(day);
      expect(readBankDay(`${month}/${date}/${year}`, 'month-first')).toBe(day);
      expect(readDay(` ${day} `)).toEqual({ ok: true, value: day });
    });
  });

  it('is accepted exactly when the calendar has it', () => {
    const pad = (max: number) => fc.nat(max).map((part) => String(part).padStart(2, '0'));
    holds(fc.tuple(fc.integer({ min: 1900, max: 2100 }), pad(13), pad(32)), (parts) => {
      const day = parts.join('-');
      expect(readDay(day).ok).toBe(exists(day));
      expect(readBankDay(formatDay(day), 'day-first')).toBe(exists(day) ? day : null);
    });
  });

  it('is a real one, whatever the cell holds', () => {
    holds(fc.oneof(dayText, fc.double()), (cell) => {
      const typed = readDay(String(cell));
      const days = [readBankDay(cell, 'day-first'), readBankDay(cell, 'month-first')];
      for (const day of [...days, typed.ok ? typed.value : null])
        if (day !== null) expect(exists(day) && readDay(day).ok, day).toBe(true);
    });
  });
});

it("a statement's row gives only the money and the day in its own cells", () => {
  const words = fc.oneof(soupOf('saldo', 'D', 'ARS', 'Pérez', 'E+', '"', ' '), fc.constant(''));
  const extra = fc.array(fc.tuple(fc.constantFrom(...COLUMN_ROLES), words), { maxLength: 4 });
  const [days, amounts] = [fc.oneof(anyDay, dayText), fc.oneof(amountText, fc.double())];
  holds(fc.tuple(days, amounts, extra), ([day, amount, rest]) => {
    const cells = [day, amount, ...rest.map(([, cell]) => cell)];
    const roles = ['day' as const, 'amount' as const, ...rest.map(([role]) => role)];
    const header = {
      row: { line: 1, cells: roles },
      names: roles,
      roles,
      net: null,
      formerRoles: [],
    };
    const row = readRow({ line: 2, cells, header }, 'day-first');
    if (!row.ok) expect(row.error).not.toBe('');
    if (!row.ok || typeof row.value === 'string') return;
    const own = cells.filter((cell, at) => cell !== '' && roles[at] === 'amount').map(readAmount);
    expect(own).toContainEqual({ ok: true, value: row.value.amount });
    expect(row.value.amount).toBeGreaterThan(0);
    expect(row.value.day).toBe(readBankDay(day, 'day-first'));
    for (const field of ['text', 'payer', 'reference'] as const)
      expect(row.value[field].length).toBeLessThanOrEqual(MAX_LENGTHS[field]);
  });
});
