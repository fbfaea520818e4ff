import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatDay } from '../calendar/format';
import { dniOf, formatCuil } from './cuil';
import { formatMoney } from '../money';
import {
  anyDay,
  digitsOf,
  fuzzing,
  passesModulo11,
  soupOf,
  validCuil,
  withSlip,
} from '../../testing/fuzz';
import { findIdentifiers } from './find-identifiers';

const source = fc.constantFrom('name' as const, 'text' as const);

/** What else a certificate says. None of it names anybody. */
const filler = fc
  .array(
    fc.oneof(
      fc.constantFrom('Certificado individual', 'CUIT 30-50001234-7', 'Página 1 de 2', 'Ana Paz'),
      anyDay.map((day) => `Vigencia ${formatDay(day)}`),
      anyDay.map((day) => `Emitido el ${day}`),
      fc.nat(2_000_000_000).map((amount) => `Premio ${formatMoney(amount)}`),
      fc.nat(99_999_999).map((amount) => `Suma asegurada: ${amount}`),
    ),
    { maxLength: 4 },
  )
  .chain((parts) =>
    fc.constantFrom('\n', ' ', ', ').map((gap) => parts.map((part) => part + gap).join('')),
  );

const labelled = fc.oneof(
  validCuil.chain((value) =>
    fc
      .constantFrom(value, formatCuil(value))
      .map((typed) => ({ kind: 'cuil', value, text: `CUIL ${typed}` })),
  ),
  validCuil
    .map(dniOf)
    .chain((value) =>
      fc
        .constantFrom(`DNI ${value}`, `D.N.I. N° ${value.replace(/\B(?=(\d{3})+$)/g, '.')}`)
        .map((text) => ({ kind: 'dni', value, text })),
    ),
  fc
    .integer({ min: 100_000_000, max: 999_999_999 })
    .map((number) => ({ kind: 'policy', value: `P-${number}`, text: `Póliza P-${number}` })),
);

it('is sure of the one identifier among dates, amounts and the insurer’s CUIT, and of no other', () => {
  fc.assert(
    fc.property(filler, labelled, filler, source, (before, { text, ...wanted }, after, from) => {
      const found = findIdentifiers(`${before}${text} ${after}`, from);
      expect(found.filter(({ isDoubtful }) => !isDoubtful)).toEqual([
        { ...wanted, isDoubtful: false },
      ]);
    }),
    fuzzing(),
  );
});

it('finds only well-formed identifiers, whose digits are in the text', () => {
  const text = fc.oneof(
    soupOf('DNI', 'CUIL', 'P-', 'póliza', '$', '20', '27', '99123456', '.', '-', ' ', '_', '000'),
    withSlip(
      labelled.map((each) => each.text),
      '019.- ',
    ),
  );
  fc.assert(
    fc.property(text, source, (written, from) => {
      for (const { kind, value } of findIdentifiers(written, from)) {
        expect(value).toMatch(
          { cuil: /^2\d{10}$/, dni: /^[1-9]\d{6,7}$/, policy: /^P-\d{9}$/ }[kind],
        );
        if (kind === 'cuil') expect(passesModulo11(value)).toBe(true);
        const core = kind === 'cuil' ? dniOf(value) : digitsOf(value);
        expect(digitsOf(written.normalize('NFKC'))).toContain(core);
      }
    }),
    fuzzing(),
  );
});
