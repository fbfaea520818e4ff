import { expect, test } from 'vitest';
import type { StaffRole } from '../staff/records';
import { addressOfWork, audiencesOf, partsOfWorkId, urgencyOf, workItemOf } from './item';
import type { Work } from './kind';

const CALL = { names: ['llamada', 'llamadas'], permission: 'requests.handle' } as const;

const itemOf = (id: string, work: Partial<Work>, assigneeRoles: StaffRole[] = []) =>
  workItemOf(
    ['call', CALL],
    id,
    { detail: '', since: '2027-01-10T12:00:00.000Z', place: '/admin/llamadas', ...work },
    { memberName: 'Ana Paz', assigneeRoles },
  );

test('work sorts by deadline and then by age, and work with no deadline comes last', () => {
  const items = [
    itemOf('new', {}),
    itemOf('later', { dueOn: '2027-03-01', since: '2026-01-01T12:00:00.000Z' }),
    itemOf('oldest', { since: '2020-01-01T12:00:00.000Z' }),
    itemOf('soon-new', { dueOn: '2027-02-01' }),
    itemOf('soon-old', { dueOn: '2027-02-01', since: '2027-01-09T12:00:00.000Z' }),
  ].sort((a, b) => (a.rank < b.rank ? -1 : 1));
  expect(items.map(({ recordId }) => recordId).join()).toBe('soon-old,soon-new,later,oldest,new');
});

test.each([
  ['2027-01-30', 'overdue'],
  ['2027-01-31', 'today'],
  ['2027-02-01', 'later'],
  [null, 'later'],
])('on 31 January, a deadline of %s is %s', (dueOn, urgency) => {
  expect(urgencyOf({ dueOn }, '2027-01-31')).toBe(urgency);
});

test("assigned work is one person's, until they can no longer do it", () => {
  const audienceWith = (roles: StaffRole[]) => itemOf('a', { assigneeId: 'eva' }, roles).audience;
  expect(audienceWith(['support'])).toBe('eva');
  expect(audienceWith(['treasury'])).toBe('requests.handle');
  expect(audienceWith([])).toBe('requests.handle');
});

test('a person has their own work, and that of their permissions', () => {
  const kinds = [CALL, CALL, { permission: 'money.manage' } as const];
  expect(audiencesOf('eva', ['support'], kinds)).toEqual(['eva', 'requests.handle']);
});

test('an address leads back to its record, whatever its id holds', () => {
  const address = addressOfWork(itemOf('a_b&c', { place: '/admin/users/ana?ver=notas' }));
  const { searchParams } = new URL(address, 'https://example.com');
  expect(searchParams.get('ver')).toBe('notas');
  expect(partsOfWorkId(searchParams.get('caso') ?? '')).toEqual({
    kind: 'call',
    recordId: 'a_b&c',
  });
});
