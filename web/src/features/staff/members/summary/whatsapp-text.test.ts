import { LAUNCH_PRICES } from '@cobijo/domain/catalogue/prices';
import type { Recipient, Sendable } from '@cobijo/domain/support/sends/sends';
import { ANA } from '@cobijo/domain/testing/accounts';
import { expect, test } from 'vitest';
import { whatsAppText } from './whatsapp-text';

const TO: Recipient = {
  member: { ...ANA.member, email: 'ana.paz@example.com' },
  prices: LAUNCH_PRICES,
  certificateMonth: '2027-02',
  isAddressFlagged: false,
  hasRole: false,
};

test.each<[Sendable, string, string, RegExp]>([
  ['payment', '2027-04-10', '/payment', /suspendida.*98\.000/],
  ['payment', '2027-06-10', '/payment', /^[^$]*elegir su plan[^$]*$/],
  ['certificate', '2027-02-10', '/myaccount/certificados?mes=2027-02', /febrero de 2027/],
  ['password', '2027-02-10', '/recuperar-contrasena', /\(a…@example\.com\)/],
])('the %s text on %s has one link, which opens nothing by itself', (what, today, path, words) => {
  const text = whatsAppText(what, TO, today, 'https://example.com');
  expect(text.match(/https:\S+/g)).toEqual([`https://example.com${path}`]);
  expect(text).toMatch(words);
});
