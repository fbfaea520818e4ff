import { expect, it } from 'vitest';
import type { Membership } from '../../membership/types';
import type { Relative } from '../../people/members/relative';
import { endOf } from '../family/family-cover';
import { separateHealth } from './separate-health';
import { withHealth } from './with-health';

const TODAY = '2027-01-31';
const child = (fields: Partial<Relative>): Relative => ({
  id: 'mateo',
  relation: 'child',
  firstName: 'Mateo',
  lastName: 'Paz',
  cuil: '20990000011',
  birthDate: '2006-12-10',
  termId: 1,
  declarationId: 'mateo',
  requestedAt: '2027-01-01T12:00:00.000Z',
  status: 'approved',
  enteredOn: '2027-01-02',
  endsOn: null,
  ageEndTold: null,
  ...fields,
});
const household = (relative: Relative, chargeDate = '2027-02-28') => ({
  family: [relative],
  membership: { term: { chargeDate } } as Membership,
});
const split = (relative: Relative, chargeDate?: string) =>
  separateHealth(household(relative, chargeDate), undefined, TODAY);

it('stores a young disabled child exactly like any other, and loses nothing', () => {
  const disabled = child({ isTotallyDisabled: true, rejectionReason: null });
  const { family, health } = split(disabled);
  expect(family).toStrictEqual(split(child({ isTotallyDisabled: false })).family);
  expect(family).toStrictEqual([child({})]);
  expect(withHealth({ family }, health).family).toEqual([disabled]);
});

it.each([
  ['2027-07-31', '2028-01-01'],
  ['2027-08-01', null],
  ['2028-01-31', null],
])('with a policy paid to %s, the open record ends the cover on %s', (chargeDate, endsOn) => {
  const { family, health } = split(child({ isTotallyDisabled: true }));
  const saved = separateHealth(household(family[0]!, chargeDate), health, TODAY);
  expect(endOf(saved.family[0]!)).toBe(endsOn);
});

it.each<[string, Partial<Relative>]>([
  ['is still waiting', { status: 'pending', enteredOn: null }],
  ['left before the limit', { endsOn: '2027-02-01' }],
  ['is no longer held disabled', { isTotallyDisabled: false, staysPastAgeLimit: true }],
])('marks no child who %s', (_, fields) => {
  const { family } = split(child({ isTotallyDisabled: true, ...fields }), '2028-01-31');
  expect(family[0]).not.toHaveProperty('staysPastAgeLimit');
});

it('keeps the cover of a child whose facts are lost', () => {
  const relative = child({ staysPastAgeLimit: true });
  expect(split(relative)).toEqual({ family: [relative], health: [] });
});

it('drops the facts of a request that was withdrawn', () => {
  const stored = [{ relativeId: 'gone', isTotallyDisabled: true, rejectionReason: 'Motivo' }];
  expect(separateHealth(household(child({})), stored, TODAY).health).toEqual([]);
});
