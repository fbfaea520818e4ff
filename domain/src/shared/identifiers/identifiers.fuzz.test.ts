import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  digits,
  digitsOf,
  holds,
  passesModulo11,
  soupOf,
  validCuil,
  withSlip,
} from '../../testing/fuzz';
import { readCbu } from './cbu';
import { dniOf, formatCuil, readCuil } from './cuil';
import { readDni } from './dni';
import { formatPhone, readPhone } from './phone';

const withAnotherDigit = (numbers: fc.Arbitrary<string>) =>
  fc.tuple(numbers, fc.nat(), fc.integer({ min: 1, max: 9 })).map(([number, place, step]) => {
    const at = place % number.length;
    return `${number.slice(0, at)}${(Number(number[at]) + step) % 10}${number.slice(at + 1)}`;
  });

describe('a CUIL', () => {
  const separator = fc.constantFrom('', '-', ' ', '/', ' - ', '\u2013', '\u00a0', '_');

  it('reads back however it is spaced', () => {
    holds(fc.tuple(validCuil, separator, separator), ([cuil, first, second]) => {
      const typed = ` ${cuil.slice(0, 2)}${first}${cuil.slice(2, 10)}${second}${cuil[10]} `;
      const withDots = dniOf(cuil).replace(/\B(?=(\d{3})+$)/g, '.');
      for (const text of [typed, formatCuil(cuil), `${cuil.slice(0, 2)}-${withDots}-${cuil[10]}`])
        expect(readCuil(text)).toEqual({ ok: true, value: cuil });
      expect(readDni(withDots)).toEqual({ ok: true, value: String(Number(cuil.slice(2, 10))) });
    });
  });

  it('is refused with any one digit wrong', () => {
    holds(withAnotherDigit(validCuil), (typed) => expect(readCuil(typed).ok).toBe(false));
  });

  it('is never made of other digits than those typed', () => {
    const slipped = withSlip(validCuil.map(formatCuil), '0-. ,x');
    holds(fc.oneof(soupOf('20', '27', '-', '.', ' ', '/'), slipped), (typed) => {
      const cuil = readCuil(typed);
      if (!cuil.ok) return;
      expect(passesModulo11(cuil.value)).toBe(true);
      expect([cuil.value, cuil.value.replace(/^(\d\d)0/, '$1')]).toContain(digitsOf(typed));
    });
  });
});

describe('a CBU', () => {
  /** From the right, a block's digits weigh 3, 1, 7, 9 and so on. */
  function withCheckDigit(block: string): string {
    const weighted = block
      .split('')
      .reverse()
      .map((digit, at) => Number(digit) * Number('3179'[at % 4]));
    return `${block}${(10 - (weighted.reduce((sum, each) => sum + each) % 10)) % 10}`;
  }
  const validCbu = fc
    .tuple(digits(7), digits(13))
    .map((blocks) => blocks.map(withCheckDigit).join(''))
    .filter((cbu) => /[1-9]/.test(cbu));

  it('reads back however it is grouped', () => {
    holds(fc.tuple(validCbu, fc.constantFrom('', ' ', '-', '\u00a0')), ([cbu, gap]) =>
      expect(readCbu(cbu.replace(/\d{4}/g, `$&${gap}`))).toEqual({ ok: true, value: cbu }),
    );
  });

  it('is refused with any one digit wrong', () => {
    holds(withAnotherDigit(validCbu), (typed) => expect(readCbu(typed).ok).toBe(false));
  });

  it('is never made of other digits than those typed', () => {
    holds(fc.oneof(soupOf('0000', '-', ' '), withSlip(validCbu, '0 -.x')), (typed) => {
      const cbu = readCbu(typed);
      if (cbu.ok) expect([cbu.value, cbu.value.length]).toEqual([digitsOf(typed), 22]);
    });
  });
});

describe('a phone', () => {
  const phone = fc
    .tuple(fc.constantFrom('11', '341', '351', '261', '2966'), fc.constantFrom('4', '5'), digits(7))
    .map(([area, first, rest]) => ({ area, local: (first + rest).slice(0, 10 - area.length) }));

  it('reads as the same number in each way that people write it', () => {
    holds(phone, ({ area, local }) => {
      const split = local.replace(/\d{4}$/, '-$&');
      const spellings = [`${area} ${split}`, `(0${area}) ${split}`, `0${area} 15 ${split}`];
      for (const typed of [...spellings, `+54 9 ${area} ${split}`, `0054${area}${local}`]) {
        const value = expect.stringMatching(new RegExp(`^\\+549?${area}${local}$`));
        expect(readPhone(typed), typed).toEqual({ ok: true, value });
      }
    });
  });

  it('is E.164, of the digits typed, and the same once formatted', () => {
    const slipped = withSlip(
      phone.map(({ area, local }) => `${area} ${local}`),
      '019 +(x#',
    );
    holds(
      fc.oneof(soupOf('+54', '+1', '9', '11', '15', '5555', '-', ' ', '('), slipped),
      (typed) => {
        const read = readPhone(typed);
        if (!read.ok) return;
        expect(read.value).toMatch(/^\+[1-9]\d{5,14}$/);
        expect(readPhone(formatPhone(read.value))).toEqual(read);
        if (/^[ -~]*$/.test(typed)) expect(digitsOf(typed)).toContain(read.value.slice(-5));
      },
    );
  });
});
