import fc from 'fast-check';

/** Seeded and quick. `npm run test:slow` sets many more runs; a failure prints its smallest case. */
export const fuzzing = (cost = 1) => {
  const { seed = 20270131, numRuns = 400 } = fc.readConfigureGlobal();
  return { seed, numRuns: Math.ceil(numRuns / cost) };
};

export function holds<Value>(values: fc.Arbitrary<Value>, test: (value: Value) => void): void {
  const property = fc.property(values, (value) => {
    test(value);
  });
  fc.assert(property, fuzzing());
}

export const digits = (length: number) =>
  fc.string({
    unit: fc.constantFrom(...'0123456789'.split('')),
    minLength: length,
    maxLength: length,
  });

const ODD = ['\0', '\n', '\t', '\u00a0', '\u200b', '\u2013', '\u2212', '\ud800', '٣', '９', '😀'];

/** Text made of a format's own pieces, which gets far deeper into a parser than noise does. */
export const soupOf = (...pieces: string[]) =>
  fc.oneof(
    { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
    {
      weight: 6,
      arbitrary: fc
        .array(
          fc.oneof(
            { weight: 6, arbitrary: fc.constantFrom(...pieces) },
            { weight: 4, arbitrary: fc.integer({ min: 1, max: 4 }).chain(digits) },
            { weight: 1, arbitrary: fc.constantFrom(...ODD) },
          ),
          { maxLength: 10 },
        )
        .map((parts) => parts.join('')),
    },
  );

/** The text with one character dropped, doubled or replaced by one of `strays`. */
export const withSlip = (texts: fc.Arbitrary<string>, strays: string) =>
  fc
    .tuple(texts, fc.nat(), fc.constantFrom('', '$&$&', ...strays.split('')))
    .map(([text, at, slip]) => {
      const cut = at % Math.max(1, text.length);
      return text.slice(0, cut) + text.slice(cut).replace(/./su, slip);
    });

/** A CUIL with its check digit worked out apart from the product. */
export const validCuil = fc
  .tuple(fc.constantFrom('20', '23', '24', '27'), fc.integer({ min: 1_000_000, max: 99_999_999 }))
  .map(([prefix, dni]) => prefix + String(dni).padStart(8, '0'))
  .map(
    (firstTen) =>
      '0123456789'
        .split('')
        .map((last) => firstTen + last)
        .find(passesModulo11) ?? '',
  )
  .filter((cuil) => cuil !== '');

export function passesModulo11(cuil: string): boolean {
  const weighted = '54327654321'.split('').map((weight, at) => Number(weight) * Number(cuil[at]));
  return cuil.length === 11 && weighted.reduce((sum, each) => sum + each) % 11 === 0;
}

/** Since Buenos Aires last changed its clocks. */
export const anyDay = fc
  .date({ min: new Date('2010-01-01'), max: new Date('2064-01-01'), noInvalidDate: true })
  .map((date) => date.toISOString().slice(0, 10));

export const digitsOf = (text: string) => text.replace(/\D/g, '');
