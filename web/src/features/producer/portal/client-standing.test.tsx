import { LAUNCH_PRICES } from '@cobijo/domain/catalogue/prices';
import type { Member } from '@cobijo/domain/people/members/records';
import { insuredRowOf } from '@cobijo/domain/producers/insured-row';
import { membershipOf, months, payment } from '@cobijo/domain/testing/histories';
import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { CLAIM_DAY, CLAIMANT_LEDGER, claimant } from '@/lib/testing/claimant';
import { showToStaff } from '@/lib/testing/show-to-staff';
import { ClientStanding } from './client-standing';

vi.mock('@/shared/billing/use-prices', () => ({
  usePrices: () => ({ status: 'ready', prices: { list: LAUNCH_PRICES } }),
}));
vi.mock('./use-producer', () => ({ useProducer: () => ({ firstName: 'Marta', lastName: 'Paz' }) }));
vi.mock('./take-cash-button', () => ({ TakeCashButton: () => null }));

const { membership, terms } = claimant();
const showClient = (changes: object, day = CLAIM_DAY) => {
  const row = insuredRowOf(claimant({ phone: '+541155550123', ...(changes as Partial<Member>) }));
  showToStaff(<ClientStanding row={row} />, [], day);
};

test.each([
  ['pays by hand', {}, true],
  ['is on debit', { debit: { status: 'authorized' } }, false],
  ['has a payment in review', { membership: { ...membership, inReview: true } }, false],
])('a link to pay, for a client who %s', (_, changes, isOffered) => {
  showClient(changes);
  expect(!!screen.queryByRole('link', { name: /WhatsApp/ })).toBe(isOffered);
});

test('a suspended client who has just paid is shown with the day that cover returns', () => {
  const ledger = [...CLAIMANT_LEDGER, payment('2057-09-10', months(2))];
  showClient({ membership: membershipOf(ledger, { terms }) }, '2057-09-10');
  expect(screen.getByText('Ya pagó: con cobertura desde el 11/09/2057')).toBeVisible();
});
