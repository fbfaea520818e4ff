import { describe, expect, it } from 'vitest';
import type { Relative } from '../../people/members/relative';
import {
  ANCHOR,
  FIRST,
  membershipOf,
  months,
  payment,
  period,
  termFrom,
} from '../../testing/histories';
import { admissionRefusal, MAX_RELATIVES } from './admission';
import { ageNoticeOn, withAgeNotices } from './age-notice';
import { correctionRefusal, insuresAnew } from './correction';
import { ageEndOf, familyCoveredIn, relativeStateOn } from './family-cover';
import { familyFieldsOf } from './family-fields';
import { familySchemas } from './operations';

const YEAR = [payment(ANCHOR, [period('annual')])];
const PAID_UP = membershipOf(YEAR);
const REINSTATED = membershipOf([FIRST, payment('2027-04-10', months(2))]);
const CANCELLED = membershipOf(YEAR, {
  terms: [termFrom(ANCHOR, { ending: { reason: 'cancellation', endsOn: '2027-07-01' } })],
});

const relative = (changes: Partial<Relative> = {}): Relative => ({
  id: 'mateo',
  relation: 'child',
  firstName: 'Mateo',
  lastName: 'Paz',
  cuil: '20991111112',
  birthDate: '2015-06-15',
  isTotallyDisabled: false,
  termId: 1,
  declarationId: 'mateo',
  requestedAt: '2027-02-05T15:00:00.000Z',
  status: 'approved',
  rejectionReason: null,
  enteredOn: '2027-02-10',
  endsOn: null,
  ageEndTold: null,
  ...changes,
});
const PENDING = relative({ status: 'pending', enteredOn: null });
const TURNS_21_IN_JUNE = relative({ birthDate: '2006-06-15' });

describe('admission', () => {
  const refusal = (
    details: Partial<Relative>,
    family: Relative[] = [],
    membership = PAID_UP,
    day = '2027-06-15',
  ) =>
    admissionRefusal({ cuil: '27992345697', family, membership }, relative(details), day)?.message;

  it('takes a child until the eve of their 21st birthday, or later if totally disabled', () => {
    expect(refusal({ birthDate: '2006-06-16' })).toBeUndefined();
    expect(refusal({ birthDate: '2006-06-15' })).toContain('antes de cumplir 21 años');
    expect(refusal({ birthDate: '1990-01-01', isTotallyDisabled: true })).toBeUndefined();
  });

  it("holds a partner to the entry age of the holder's plan", () => {
    const senior = membershipOf([payment(ANCHOR, [period('annual', 'senior')])]);
    const partner = (birthDate: string) => ({ relation: 'partner', birthDate }) as const;
    expect(refusal(partner('1962-06-16'))).toBeUndefined();
    expect(refusal(partner('1962-06-15'))).toContain('de 18 a 64 años, y esta persona tiene 65');
    expect(refusal(partner('2009-06-16'))).toContain('tiene 17');
    expect(refusal(partner('1962-06-15'), [], senior)).toBeUndefined();
    expect(refusal(partner('1952-06-15'), [], senior)).toContain('tiene 75');
  });

  it('takes one partner at a time', () => {
    const partner = { relation: 'partner', birthDate: '1985-01-01', cuil: '20992222228' } as const;
    const former = (endsOn: string) => [relative({ relation: 'partner', endsOn })];
    expect(refusal(partner, former('2027-07-01'))).toContain('ya figura como su cónyuge');
    expect(refusal(partner, former('2027-06-01'))).toBeUndefined();
  });

  it("refuses the holder's CUIL and one that is in the family, but not one that has left it", () => {
    expect(refusal({ cuil: '27992345697' })).toContain('es el del titular');
    expect(refusal({}, [relative()])).toContain('Mateo Paz ya está');
    expect(refusal({}, [PENDING])).toContain('Mateo Paz ya está');
    expect(refusal({}, [{ ...PENDING, status: 'rejected' }])).toBeUndefined();
    expect(refusal({}, [relative({ endsOn: '2027-06-01' })])).toBeUndefined();
  });

  it("refuses the id that would file a relative's declaration as the holder's", () => {
    const schema = familySchemas.addRelative('2027-06-15');
    const check = (declarationId: string) => () =>
      schema.validateSyncAt('declarationId', { declarationId });
    expect(check('holder')).toThrow('no es válido');
    expect(check('mateo')).not.toThrow();
  });

  it('needs a covered holder who is not leaving and has room', () => {
    const full = Array.from({ length: MAX_RELATIVES }, (_, at) => relative({ cuil: String(at) }));
    expect(refusal({}, [], REINSTATED, '2027-03-30')).toBeUndefined();
    expect(refusal({}, [], REINSTATED, '2027-03-31')).toContain('tiene que estar vigente');
    expect(refusal({}, [], membershipOf([]))).toContain('tiene que estar vigente');
    expect(refusal({}, [], CANCELLED)).toContain('fecha de baja');
    expect(refusal({}, full.slice(1))).toBeUndefined();
    expect(refusal({}, full)).toContain('hasta 12 personas');
  });
});

describe("a relative's cover", () => {
  it.each([
    ['2006-06-01', '2027-07-01'],
    ['2006-06-30', '2027-07-01'],
    ['2006-12-31', '2028-01-01'],
    ['2008-02-29', '2029-03-01'],
  ])('ends with the month of the 21st birthday: born %s', (birthDate, endsOn) => {
    expect(ageEndOf(relative({ birthDate }))).toBe(endsOn);
  });

  it('holds on the last day of that month and not the next, unless totally disabled', () => {
    expect(relativeStateOn(TURNS_21_IN_JUNE, PAID_UP, '2027-06-30')).toBe('covered');
    expect(relativeStateOn(TURNS_21_IN_JUNE, PAID_UP, '2027-07-01')).toBe('ended');
    const disabled = { ...TURNS_21_IN_JUNE, isTotallyDisabled: true };
    expect(relativeStateOn(disabled, PAID_UP, '2027-07-01')).toBe('covered');
  });

  it('stops and resumes with the holder, and a request waits meanwhile', () => {
    const days = ['2027-03-30', '2027-03-31', '2027-04-10', '2027-04-11'];
    expect(days.map((day) => relativeStateOn(relative(), REINSTATED, day))).toEqual([
      'covered',
      'suspended',
      'suspended',
      'covered',
    ]);
    const household = { family: [PENDING], membership: REINSTATED };
    expect(days.map((day) => familyFieldsOf(household, day).familyWaitingSince)).toEqual([
      PENDING.requestedAt,
      null,
      null,
      PENDING.requestedAt,
    ]);
  });

  it('does not carry over to a new term', () => {
    const terms = [termFrom(ANCHOR), termFrom('2027-09-10', { id: 2 })];
    const membership = membershipOf([FIRST, { ...payment('2027-09-10'), termId: 2 }], { terms });
    const household = { family: [relative(), PENDING], membership, terms };
    expect(relativeStateOn(relative(), membership, '2027-09-10')).toBe('ended');
    expect(familyFieldsOf(household, '2027-09-10')).toEqual({
      familyWaitingSince: null,
      familyCuils: [],
    });
    expect(familyCoveredIn(household, 2, '2027-09')).toEqual([]);
    expect(familyCoveredIn(household, 1, '2027-02')).toHaveLength(1);
  });

  it("is certified for the holder's days from its own entry to its own end", () => {
    const household = {
      family: [relative({ endsOn: '2027-04-20' }), PENDING],
      membership: REINSTATED,
      terms: [termFrom(ANCHOR)],
    };
    const daysIn = (month: string) => familyCoveredIn(household, 1, month).map(({ days }) => days);
    expect(daysIn('2027-01')).toEqual([]);
    expect(daysIn('2027-02')).toEqual([[{ from: '2027-02-10', through: '2027-02-28' }]]);
    expect(daysIn('2027-04')).toEqual([[{ from: '2027-04-11', through: '2027-04-19' }]]);
    expect(daysIn('2027-05')).toEqual([]);
  });
});

describe('a correction in July', () => {
  function judge(before: Relative, changes: Partial<Relative>, others: Relative[] = []) {
    const holder = { cuil: '27992345697', family: [before, ...others], membership: PAID_UP };
    const correction = { before, after: { ...before, ...changes } };
    return {
      refusal: correctionRefusal(holder, correction, '2027-07-10')?.message,
      insuresAnew: insuresAnew(holder, correction, '2027-07-10'),
    };
  }
  const ADDED_AGAIN = [relative({ id: 'again', enteredOn: '2027-07-05' })];

  it('cannot end cover in the past until the child has been removed', () => {
    const disabled = { ...TURNS_21_IN_JUNE, isTotallyDisabled: true };
    const older = { birthDate: '2006-06-30' };
    expect(judge(relative(), older).refusal).toContain('antes registre su baja');
    expect(judge(disabled, { isTotallyDisabled: false }).refusal).toContain('límite de 21 años');
    expect(judge(relative(), { birthDate: '2006-07-01' }).refusal).toBeUndefined();
    expect(judge(relative({ endsOn: '2027-07-10' }), older).refusal).toBeUndefined();
  });

  it('insures anew when it restores cover or changes a covered CUIL', () => {
    const cuil = '20992222228';
    expect(judge(TURNS_21_IN_JUNE, { isTotallyDisabled: true }).insuresAnew).toBe(true);
    expect(judge(relative(), { cuil }).insuresAnew).toBe(true);
    expect(judge(relative(), { firstName: 'Matías' }).insuresAnew).toBe(false);
    expect(judge(TURNS_21_IN_JUNE, { cuil }).insuresAnew).toBe(false);
  });

  it('can fix the past entry of someone who was added again, but not restore it', () => {
    expect(judge(TURNS_21_IN_JUNE, { firstName: 'Matías' }, ADDED_AGAIN).refusal).toBeUndefined();
    expect(judge(TURNS_21_IN_JUNE, { isTotallyDisabled: true }, ADDED_AGAIN).refusal).toContain(
      'ya está en el grupo familiar',
    );
  });
});

describe('the notice of the age limit', () => {
  const household = { family: [TURNS_21_IN_JUNE, relative()], membership: PAID_UP };

  it('is owed from a month before the end until the end', () => {
    expect(ageNoticeOn(household, '2027-05-31')).toBeNull();
    for (const day of ['2027-06-01', '2027-06-30'])
      expect(ageNoticeOn(household, day)).toEqual({
        endsOn: '2027-07-01',
        children: [TURNS_21_IN_JUNE],
      });
    expect(ageNoticeOn(household, '2027-07-01')).toBeNull();
  });

  it("brings the reminder job's day forward, and never puts it back", () => {
    expect(withAgeNotices('2028-01-01', household, '2027-03-01')).toBe('2027-06-01');
    expect(withAgeNotices('2027-04-01', household, '2027-03-01')).toBe('2027-04-01');
    expect(withAgeNotices(null, { ...household, family: [] }, '2027-03-01')).toBeNull();
  });

  it('is not owed twice, nor when cover ends first for another reason', () => {
    const noticeFor = (changes: Partial<Relative>, membership = PAID_UP) =>
      ageNoticeOn({ family: [{ ...TURNS_21_IN_JUNE, ...changes }], membership }, '2027-06-01');
    expect(noticeFor({ ageEndTold: '2027-07-01' })).toBeNull();
    expect(noticeFor({ endsOn: '2027-06-10' })).toBeNull();
    expect(noticeFor({}, CANCELLED)).toBeNull();
  });
});
