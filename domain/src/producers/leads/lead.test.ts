import { expect, it } from 'vitest';
import { FIRST, membershipOf } from '../../testing/histories';
import { answered, newLink } from '../proposals/proposal';
import type { Proposal } from '../proposals/records';
import type { InsuredRow } from '../records';
import { describeSince, leadOfProposal, leadOfRow } from './lead';
import { leadMessage } from './message';

const SENDER = { producerName: 'Marta Quiroga', brand: 'Cobijo', siteUrl: 'https://example.com' };
const PROPOSAL = {
  ...newLink('secret', '2027-03-01'),
  id: 'one',
  name: 'Ana Paz',
  planId: 'senior',
  client: { phone: '+541155550123' },
} as Proposal;

it.each([
  ['2027-03-08', 'sent', '2027-03-01', /propuesta\?oobCode=one\.secret\n.*08\/03\/2027/],
  ['2027-03-09', 'expired', '2027-03-09', /venció[^/]*$/],
])('on %s a proposal is %s', (today, step, since, text) => {
  const lead = leadOfProposal(PROPOSAL, today);
  expect(lead).toMatchObject({ step, since });
  expect(leadMessage(lead, SENDER, PROPOSAL)).toMatch(text);
});

it('has no message for someone who said no, and does not expire', () => {
  const lead = leadOfProposal(answered(PROPOSAL, 'declined', '2027-03-02'), '2027-03-20');
  expect([lead.step, lead.contact.phone, leadMessage(lead, SENDER)]).toEqual([
    'declined',
    '',
    null,
  ]);
});

it.each([
  ['registered', 'declaración jurada la completa usted'],
  ['declared', 'le falta pagar'],
  ['in-review', 'no pague de nuevo'],
  ['paid', 'https://example.com/myaccount'],
] as const)('the message at %s says what comes next, and no plan', (step, words) => {
  const text = leadMessage({ ...leadOfProposal(PROPOSAL, '2027-03-01'), step }, SENDER);
  expect(text).toMatch(/^Hola, Ana Paz\. Le escribe Marta Quiroga, de Cobijo\./);
  expect(text).toContain(words);
  expect(text).not.toMatch(/senior/i);
});

it.each([
  [membershipOf([], { terms: [] }), 'registered', '2027-01-30'],
  [{ ...membershipOf([], { terms: [] }), inReview: true }, 'in-review', null],
  [membershipOf([FIRST]), 'paid', null],
])('a row of 1.0.0 gives what it knows (%#)', (membership, step, since) => {
  const row = { membership, endsOn: null, registeredAt: '2027-01-31T01:00:00.000Z' } as InsuredRow;
  expect(leadOfRow(row, '2027-02-05')).toMatchObject({ step, since });
});

it("a message about someone with a carer goes to the carer, and opens that person's account", () => {
  const carer = { name: 'Julia Paz', phone: '+541155550199' };
  const row = {
    id: 'ana',
    name: 'Ana Paz',
    carer,
    membership: membershipOf([FIRST]),
  } as InsuredRow;
  const lead = leadOfRow(row, '2027-02-05');
  expect(lead.contact.phone).toBe(carer.phone);
  expect(leadMessage(lead, SENDER)).toMatch(
    /^Hola, Julia Paz.*\nEs por el plan de Ana Paz\.\n.*=ana$/,
  );
});

it('says since when', () => {
  expect(['09', '08', '01'].map((day) => describeSince(`2027-03-${day}`, '2027-03-09'))).toEqual([
    'Desde hoy',
    'Desde ayer',
    'Desde el 01/03/2027, hace 8 días',
  ]);
});
