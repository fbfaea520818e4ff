import { expect, test } from 'vitest';
import { LAUNCH_PRICES } from '../../catalogue/prices';
import type { Ending } from '../../membership/types';
import { type Carer, type Member } from '../../people/members/records';
import type { Day } from '../../shared/calendar/days';
import { debited, GIVEN_UP, RETRYING } from '../../testing/debits';
import { ANCHOR, FIRST, membershipOf, termFrom } from '../../testing/histories';
import {
  channelProblem,
  CHANNELS,
  SENDABLES,
  sendProblem,
  whatsAppReaderOf,
  type Recipient,
} from './sends';

const recipient = (member: Partial<Member> = {}, rest: Partial<Recipient> = {}): Recipient => ({
  member: {
    birthDate: '1985-03-01',
    email: 'ana@example.com',
    phone: '+5491155550100',
    debit: null,
    terms: [termFrom(ANCHOR)],
    membership: membershipOf([FIRST]),
    ...member,
  } as Member,
  prices: LAUNCH_PRICES,
  certificateMonth: '2027-02',
  isAddressFlagged: false,
  hasRole: false,
  ...rest,
});

function ended(reason: Ending['reason'], endsOn: Day) {
  const terms = [termFrom(ANCHOR, { ending: { reason, endsOn } })];
  return recipient({ terms, membership: membershipOf([FIRST], { terms }) });
}

const UNPAID = { terms: [], membership: membershipOf([]) };
const IN_REVIEW = { membership: membershipOf([FIRST], { inReview: true }) };

test.each<[string, Recipient, Day, string]>([
  ['active', recipient(), '2027-02-10', 'payment certificate password'],
  ['not yet certified', recipient({}, { certificateMonth: null }), ANCHOR, 'payment password'],
  ['suspended', recipient(), '2027-04-10', 'payment password'],
  ['lapsed', recipient(), '2027-06-10', 'payment password'],
  ['lapsed and too old', recipient({ birthDate: '1940-01-01' }), '2027-06-10', 'password'],
  ['never paid', recipient(UNPAID), ANCHOR, 'payment password'],
  ['in review', recipient(IN_REVIEW), '2027-03-10', 'certificate password'],
  ['on debit', recipient(debited([FIRST])), '2027-02-10', 'certificate password'],
  ['being retried', recipient(debited([FIRST], RETRYING)), '2027-03-01', 'certificate password'],
  [
    'left behind by the debit',
    recipient(debited([FIRST], GIVEN_UP)),
    '2027-03-15',
    'payment certificate password',
  ],
  [
    'cancelling in grace',
    ended('cancellation', '2027-04-01'),
    '2027-03-10',
    'certificate password',
  ],
  ['cancelled', ended('cancellation', '2027-03-01'), '2027-03-10', 'password'],
  ['dead', ended('death', '2027-02-05'), '2027-02-10', ''],
  ['bouncing', recipient({}, { isAddressFlagged: true }), '2027-02-10', 'payment certificate'],
  ['also staff', recipient(UNPAID, { hasRole: true }), ANCHOR, ''],
])('what can be sent to someone %s', (_, to, today, offered) => {
  expect(SENDABLES.filter((what) => !sendProblem(what, to, today)).join(' ')).toBe(offered);
});

test('a channel needs an address that works, or a phone', () => {
  const open = (to: Recipient) => CHANNELS.filter((channel) => !channelProblem(channel, to));
  expect(open(recipient({}, { isAddressFlagged: true }))).toEqual(['whatsapp']);
  expect(open(recipient({ phone: '' }))).toEqual(['email']);
});

test('a holder with no login is reached through their carer, and has no password to reset', () => {
  const carer = { id: 'laura', email: 'laura@example.com', phone: '+5491155550199' } as Carer;
  const [cared, alone] = [recipient({ email: '', carer }), recipient({ email: '' })];
  expect(channelProblem('email', cared)).toBeNull();
  expect(whatsAppReaderOf(cared.member).phone).toBe(carer.phone);
  expect(channelProblem('email', alone)).toBe('No tiene correo ni nadie a cargo.');
  expect(sendProblem('password', cared, ANCHOR)).toBe('No tiene acceso propio.');
});
