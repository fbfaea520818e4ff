// Days and amounts are written out: worked out from the catalogue, they could not disagree with it.
import { describe, expect, test } from 'vitest';
import { addDays } from '../../shared/calendar/days';
import { pesos } from '../../shared/money';
import { ClaimDesk, FIVE_YEARS, insuredRelative } from '../../testing/claims';
import { ANCHOR, months, opening, payment, period, termFrom } from '../../testing/histories';
import { likelyArticle } from './assessment';
import { CLAIM_BENEFITS, factsOf } from './claim-types';
import { limitsLeft, policyYearOf } from './limits';
import { declarationIdFor } from './new-claim';
import type { Check, Claim, ClaimBenefit, ClaimFacts } from './records';
import { reportWarnings } from './warnings';

const outcomeOf = ({ assessment }: Claim, key: string) =>
  assessment.checks
    .filter(({ id, title }) => id === key || title === key)
    .map(({ outcome }) => outcome)
    .join();

/** In pesos. Whatever lasts, lasts 6 days. */
const ceilingOn = (desk: ClaimDesk, benefit: ClaimBenefit, eventOn: string, personId = 'holder') =>
  desk.report({ benefit, eventOn, personId, dischargedOn: addDays(eventOn, 5) }).maxPayable / 100;

const ESENCIAL = 20_000_000;
const SIX_DAYS = 1_800_000;

/** For an entry on 2027-01-31, and for an increase or a new entry on 2028-02-01. */
const WAITS: [ClaimBenefit, first: string, again: string, esencial: number, plus: number][] = [
  ['fracture', '2027-01-31', '2028-02-01', ESENCIAL, 50_000_000],
  ['serious-illness', '2027-04-01', '2028-04-01', ESENCIAL, 50_000_000],
  ['oncology', '2027-04-01', '2028-04-01', ESENCIAL, 50_000_000],
  ['renal-failure', '2027-05-01', '2028-05-01', ESENCIAL, 50_000_000],
  ['surgery', '2027-05-01', '2028-05-01', ESENCIAL, 50_000_000],
  ['prostheses', '2027-05-01', '2028-05-01', ESENCIAL, 50_000_000],
  ['long-term-care', '2027-05-01', '2028-05-01', ESENCIAL, 50_000_000],
  ['daily-allowance', '2027-05-01', '2028-05-01', SIX_DAYS, 3_600_000],
  ['transplant', '2027-05-31', '2028-05-31', ESENCIAL, 50_000_000],
  ['histocompatibility', '2027-05-31', '2028-05-31', ESENCIAL, 50_000_000],
  ['uterine-evacuation', '2027-06-30', '2028-06-30', ESENCIAL, 50_000_000],
  ['cardiac-and-birth', '2027-11-27', '2028-11-27', ESENCIAL, 50_000_000],
  ['newborn', '2027-11-27', '2028-11-27', SIX_DAYS, 3_600_000],
];

test('the table of waits has every benefit', () => {
  expect(WAITS.map(([benefit]) => benefit).sort()).toEqual(CLAIM_BENEFITS.toSorted());
});

describe.each(WAITS)('%s', (benefit, first, again, esencial, plus) => {
  const around = (desk: ClaimDesk, day: string) =>
    [addDays(day, -1), day].map((eventOn) => ceilingOn(desk, benefit, eventOn));
  const year = payment(ANCHOR, [period('annual')]);

  test(`pays from ${first}, and not the day before`, () => {
    expect(around(new ClaimDesk(), first)).toEqual([0, esencial]);
  });

  test(`after an upgrade, keeps the earlier limit until ${again}`, () => {
    const desk = new ClaimDesk([year, payment('2028-01-20', [period('annual', 'plus')])]);
    expect(around(desk, again)).toEqual([esencial, plus]);
  });

  test('after a downgrade, has the lower limit at once', () => {
    const ledger = [
      payment(ANCHOR, [period('annual', 'plus')]),
      payment('2028-01-20', [period('annual')]),
    ];
    expect(around(new ClaimDesk(ledger), '2028-02-01')).toEqual([plus, esencial]);
  });

  test(`in a second term, waits again until ${again}`, () => {
    const terms = [termFrom(ANCHOR), termFrom('2028-02-01', { id: 2 })];
    const ledger = [payment(ANCHOR), { ...payment('2028-02-01', [period('annual')]), termId: 2 }];
    expect(around(new ClaimDesk(ledger, { terms }), again)).toEqual([0, esencial]);
  });

  test('is covered through the grace, not in the gap, and at once when reinstated', () => {
    const desk = new ClaimDesk([year, payment('2028-03-10', [period('annual')])]);
    expect(around(desk, '2028-03-02')).toEqual([esencial, 0]);
    expect(around(desk, '2028-03-11')).toEqual([0, esencial]);
  });

  test('starts afresh on the anniversary, in the year of its first day', () => {
    const desk = new ClaimDesk();
    const eventOn = '2028-02-01';
    desk.accept(desk.report({ benefit, eventOn, dischargedOn: addDays(eventOn, 89) }));
    expect(around(desk, '2029-01-31')).toEqual([0, esencial]);
  });
});

describe('cover', () => {
  test('an event of an earlier term is judged by that term, however late it is reported', () => {
    const terms = [termFrom(ANCHOR), termFrom('2027-12-01', { id: 2 })];
    const ledger = [
      payment(ANCHOR, months(5)),
      { ...payment('2027-12-01', [period('annual', 'plus')]), termId: 2 },
    ];
    const desk = new ClaimDesk(ledger, { terms });
    // What the new term pays does not come off the old one's year.
    desk.accept(desk.report({ benefit: 'fracture', eventOn: '2027-12-05' }));
    const old = desk.report({ benefit: 'surgery', eventOn: '2027-07-30' }, '2027-12-10');
    expect(old).toMatchObject({ maxPayable: pesos(ESENCIAL), assessment: { termId: 1 } });
    expect(outcomeOf(old, 'notice')).toBe('review');
    const gap = desk.report({ benefit: 'surgery', eventOn: '2027-07-31' });
    expect([gap.maxPayable, likelyArticle(gap.assessment)]).toEqual([0, 'suspension']);
  });

  test('a relative waits from their own entry, and has limits of their own', () => {
    const desk = new ClaimDesk([FIVE_YEARS], {
      family: [insuredRelative({ endsOn: '2027-09-01' })],
    });
    desk.accept(desk.report({ benefit: 'surgery', eventOn: '2027-05-10' }));
    const days = ['2027-05-29', '2027-05-30', '2027-08-31', '2027-09-01'];
    expect(days.map((day) => ceilingOn(desk, 'surgery', day, 'partner'))).toEqual([
      0,
      ESENCIAL,
      ESENCIAL,
      0,
    ]);
  });

  test('the day on which a relative is taken off in mid-month may be that of their death', () => {
    const family = [insuredRelative({ endsOn: '2027-09-10' })];
    const desk = new ClaimDesk([FIVE_YEARS], { family });
    const outcomes = ['2027-09-09', '2027-09-10', '2027-09-11'].map((eventOn) =>
      outcomeOf(desk.report({ benefit: 'surgery', eventOn, personId: 'partner' }), 'cover'),
    );
    expect(outcomes).toEqual(['met', 'review', 'failed']);
  });

  test('a relative who is added again does not get the year twice', () => {
    const family = [
      insuredRelative({ endsOn: '2027-05-01' }),
      insuredRelative({ id: 'again', enteredOn: '2027-06-01' }),
    ];
    const desk = new ClaimDesk([FIVE_YEARS], { family });
    desk.accept(desk.report({ benefit: 'fracture', eventOn: '2027-04-01', personId: 'partner' }));
    expect(ceilingOn(desk, 'fracture', '2027-06-02', 'again')).toBe(0);
  });

  test('a relative who is added again keeps their exclusion, and each event its declaration', () => {
    const family = [
      insuredRelative({ endsOn: '2027-05-01' }),
      insuredRelative({ id: 'again', enteredOn: '2027-06-01', declarationId: 'declaration-3' }),
    ];
    const desk = new ClaimDesk([FIVE_YEARS], { family });
    const about = { memberId: 'ana', personId: 'partner', termId: 1 };
    desk.exclusions = [{ id: 'one', schemaVersion: 1, ...about, from: ANCHOR, text: 'Rodilla' }];
    const found = ['2027-04-30', '2027-06-01'].map((eventOn) => {
      const claim = desk.report({ benefit: 'fracture', eventOn, personId: 'again' });
      return [outcomeOf(claim, 'exclusion'), declarationIdFor(desk.member, claim)];
    });
    expect(found).toEqual([
      ['review', 'declaration-2'],
      ['review', 'declaration-3'],
    ]);
  });

  test.each([
    ['2027-05-31', 'review'],
    ['2027-06-01', ''],
  ])(
    'on %s, what the earlier system paid that year is left to the reviewer: %j',
    (day, outcome) => {
      const imported = { startsOn: ANCHOR, enteredOn: '2025-06-01', declarationId: null };
      const desk = new ClaimDesk([opening(ANCHOR)], { terms: [termFrom('2027-06-30', imported)] });
      const claim = desk.report({ benefit: 'surgery', eventOn: day });
      expect(outcomeOf(claim, 'Sistema anterior')).toBe(outcome);
    },
  );

  test('a claim outlives a dropped request to insure its person', () => {
    const desk = new ClaimDesk([FIVE_YEARS], { family: [insuredRelative({ enteredOn: null })] });
    const claim = desk.report({ benefit: 'fracture', eventOn: '2027-04-01', personId: 'partner' });
    desk.member.family = [];
    expect(desk.read(claim)).toMatchObject({ personName: 'Beto Muestra', maxPayable: 0 });
  });

  test.each([
    ['death', ESENCIAL],
    ['renunciation', 0],
  ] as const)('an operation on the day of a %s can pay %i', (reason, most) => {
    const terms = [termFrom(ANCHOR, { ending: { reason, endsOn: '2027-08-10' } })];
    const desk = new ClaimDesk([FIVE_YEARS], { terms });
    const days = ['2027-08-10', '2027-08-11'];
    expect(days.map((day) => ceilingOn(desk, 'surgery', day))).toEqual([most, 0]);
  });

  test.each([
    ['2027-01-30', 'review', 'review'],
    ['2027-04-30', 'met', 'review'],
    ['2027-05-01', 'met', 'met'],
  ])('an imported member with no entry day, on %s: cover %s, wait %s', (eventOn, cover, wait) => {
    const terms = [termFrom('2027-06-30', { startsOn: ANCHOR, enteredOn: null })];
    const claim = new ClaimDesk([opening(ANCHOR)], { terms }).report({
      benefit: 'surgery',
      eventOn,
    });
    expect([outcomeOf(claim, 'cover'), outcomeOf(claim, 'waiting')]).toEqual([cover, wait]);
    expect(claim.maxPayable).toBe(pesos(ESENCIAL));
  });

  test.each([
    ['not-admitted', 'review'],
    ['withdrawal', 'review'],
    ['cancellation', ''],
  ] as const)('before an ending by %s, the full refund is pointed out: %j', (reason, outcome) => {
    const terms = [termFrom(ANCHOR, { ending: { reason, endsOn: '2027-02-08' } })];
    const desk = new ClaimDesk([FIVE_YEARS], { terms });
    const claim = desk.report({ benefit: 'fracture', eventOn: '2027-02-07' }, '2027-02-09');
    expect([outcomeOf(claim, 'premium'), claim.maxPayable]).toEqual([outcome, pesos(ESENCIAL)]);
  });

  test('a policy year that began on a leap day', () => {
    const term = termFrom('2028-02-29');
    expect(policyYearOf(term, '2029-02-27')).toEqual({ from: '2028-02-29', through: '2029-02-27' });
    expect(policyYearOf(term, '2032-02-28')).toEqual({ from: '2031-02-28', through: '2032-02-28' });
  });
});

describe('ceilings', () => {
  test.each([
    [3, 0],
    [4, 1_200_000],
    [90, 27_000_000],
    [91, 27_000_000],
  ])('a stay of %i days can pay %i', (days, most) => {
    expect(new ClaimDesk().stay('2027-06-01', days).maxPayable).toBe(pesos(most));
  });

  test('Senior pays 900.000 a day and 100.000.000 a year', () => {
    const desk = new ClaimDesk([payment(ANCHOR, [period('annual', 'senior')])]);
    expect(ceilingOn(desk, 'daily-allowance', '2027-06-01')).toBe(5_400_000);
    expect(ceilingOn(desk, 'transplant', '2027-06-01')).toBe(100_000_000);
  });

  test('the worked case of the docs', () => {
    const desk = new ClaimDesk([payment(ANCHOR, [period('annual', 'plus')])]);
    desk.accept(desk.stay('2027-05-10', 86));
    const working = desk.stay('2027-09-01', 6).assessment.working;
    expect(
      working.map(({ label, value }) => `${label}: ${value}`.replaceAll('\u00a0', ' ')),
    ).toEqual([
      'Plan: Salud Plus',
      'Año de póliza: 31/01/2027 al 30/01/2028',
      'Internación: 6 días',
      'Disponibles en el año: 4 de 90 días',
      'Días por el límite diario: 4 × $ 600.000',
      'Máximo a pagar: $ 2.400.000',
    ]);
  });

  test('the day of a move between hospitals is paid once', () => {
    const desk = new ClaimDesk();
    const [first, second] = [desk.stay('2027-06-01', 6), desk.stay('2027-06-06', 5)];
    expect([outcomeOf(second, 'overlap'), second.maxPayable]).toEqual(['review', pesos(1_500_000)]);
    desk.accept(first);
    expect(desk.read(second).maxPayable).toBe(pesos(1_200_000));
  });

  test('indemnities share one limit, which stays and undecided claims do not touch', () => {
    const desk = new ClaimDesk();
    desk.accept(desk.stay('2027-06-01', 10));
    desk.accept(desk.report({ benefit: 'surgery', eventOn: '2027-06-12' }), {
      amount: pesos(15_000_000),
    });
    desk.report({ benefit: 'transplant', eventOn: '2027-06-13' });
    const claim = desk.report({ benefit: 'fracture', eventOn: '2027-06-14' });
    expect(() => desk.accept(claim, { amount: pesos(5_000_000) + 1 })).toThrow(
      /superar \$.5\.000\.000/,
    );
    const left = limitsLeft(termFrom(ANCHOR), [], desk.claims, 'holder', desk.today);
    expect([left.stayDaysLeft, left.indemnityLeft(pesos(ESENCIAL))]).toEqual([
      80,
      pesos(5_000_000),
    ]);
    expect(desk.accept(claim).amount).toBe(pesos(5_000_000));
  });

  test.each([
    [1, 600_000],
    [2, 1_200_000],
    [3, 1_200_000],
  ])('two days of %i newborns can pay %i', (babies, most) => {
    const facts = { eventOn: '2028-01-01', dischargedOn: '2028-01-02', babies };
    expect(new ClaimDesk().report({ benefit: 'newborn', ...facts }).maxPayable).toBe(pesos(most));
  });
});

describe('conditions, for an event of 2031-06-15', () => {
  const eventOn = '2031-06-15';
  const CARE = 'Actividades de la vida diaria';

  test.each<[ClaimBenefit, Partial<ClaimFacts>, string, Check['outcome']]>([
    ['newborn', { bornOn: '2031-05-17' }, 'Edad del bebé', 'met'],
    ['newborn', { bornOn: '2031-05-16' }, 'Edad del bebé', 'failed'],
    ['newborn', {}, 'Edad del bebé', 'review'],
    ['prostheses', { replacesFrom: '2026-06-15' }, 'Renovación', 'met'],
    ['prostheses', { replacesFrom: '2026-06-16' }, 'Renovación', 'review'],
    ['prostheses', { replacesFrom: '2028-06-15' }, 'Renovación', 'review'],
    ['prostheses', { replacesFrom: '2028-06-16' }, 'Renovación', 'failed'],
    ['long-term-care', { activities: ['bathing', 'feeding'] }, CARE, 'met'],
    ['long-term-care', { activities: ['bathing', 'bathing'] }, CARE, 'failed'],
    ['long-term-care', { activities: [] }, CARE, 'review'],
    ['histocompatibility', { studyCode: '21.02.00' }, 'Código del estudio', 'failed'],
    ['histocompatibility', { studyCode: '21.02.01' }, 'Código del estudio', 'met'],
    ['histocompatibility', { studyCode: '21.02.07' }, 'Código del estudio', 'met'],
    ['histocompatibility', { studyCode: '21.02.08' }, 'Código del estudio', 'failed'],
  ])('%s with %o: %s is %s', (benefit, facts, title, outcome) => {
    const claim = new ClaimDesk().report({ benefit, eventOn, ...facts });
    expect([outcomeOf(claim, title), claim.maxPayable > 0]).toEqual([
      outcome,
      outcome !== 'failed',
    ]);
  });

  test.each([
    ['notice', '2031-06-20', 'met'],
    ['notice', '2031-06-21', 'review'],
    ['Consecuencias', '2032-06-15', 'met'],
    ['Consecuencias', '2032-06-16', 'review'],
  ])('%s of a fracture reported on %s is %s, and lowers nothing', (key, reportedOn, outcome) => {
    const claim = new ClaimDesk().report({ benefit: 'fracture', eventOn }, reportedOn);
    expect([outcomeOf(claim, key), claim.maxPayable]).toEqual([outcome, pesos(ESENCIAL)]);
  });

  test.each([
    ['2030-06-15', 'review'],
    ['2030-06-14', ''],
  ])('care that had ended on %s is a possible relapse: %j', (dischargedOn, outcome) => {
    const desk = new ClaimDesk();
    desk.accept(desk.report({ benefit: 'long-term-care', eventOn: '2030-03-01', dischargedOn }));
    expect(outcomeOf(desk.report({ benefit: 'long-term-care', eventOn }), 'Recaída')).toBe(outcome);
  });

  test.each([
    [{ from: eventOn }, 'review'],
    [{ from: '2031-06-16' }, ''],
    [{ termId: 2 }, ''],
    [{ personId: 'partner' }, ''],
  ])('an exclusion with %o is flagged: %j', (changes, outcome) => {
    const desk = new ClaimDesk();
    const own = { memberId: 'ana', personId: 'holder', termId: 1, from: ANCHOR, text: 'Rodilla' };
    desk.exclusions = [{ id: 'one', schemaVersion: 1, ...own, ...changes }];
    const claim = desk.report({ benefit: 'surgery', eventOn });
    expect([outcomeOf(claim, 'exclusion'), claim.maxPayable]).toEqual([outcome, pesos(ESENCIAL)]);
  });

  test('the same operation under its special name is a possible duplicate', () => {
    const desk = new ClaimDesk();
    desk.report({ benefit: 'surgery', eventOn });
    expect(outcomeOf(desk.report({ benefit: 'cardiac-and-birth', eventOn }), 'overlap')).toBe(
      'review',
    );
  });
});

test.each<[ClaimBenefit, string, string, string[], RegExp]>([
  ['fracture', '2027-02-10', '2027-02-15', [], /^$/],
  ['fracture', '2027-02-10', '2027-02-16', ['late'], /Cuéntenos por qué/],
  [
    'surgery',
    '2027-02-10',
    '2027-02-10',
    ['waiting'],
    /desde el 01\/05\/2027\. Puede denunciarlo igual/,
  ],
  [
    'fracture',
    '2027-01-30',
    '2027-02-01',
    ['cover'],
    /no había empezado\. Puede denunciarlo igual/,
  ],
  ['daily-allowance', '2027-06-01', '2027-06-02', ['condition'], /^Hace bien en avisar ahora/],
])('a report of %s of %s, on %s, warns of %j', (benefit, eventOn, today, kinds, words) => {
  const facts = factsOf({ personId: 'holder', benefit, eventOn });
  const warnings = reportWarnings(new ClaimDesk().setting.history, facts, today);
  expect(warnings.map(({ kind }) => kind)).toEqual(kinds);
  expect(warnings.map(({ text }) => text).join()).toMatch(words);
});
