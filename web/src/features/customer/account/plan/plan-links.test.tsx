import { debited } from '@cobijo/domain/testing/debits';
import { payment, termFrom } from '@cobijo/domain/testing/histories';
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { CLAIM_DAY, claimant } from '@/lib/testing/claimant';
import { showToMember } from '@/lib/testing/show-to-member';
import { PlanLinks } from './plan-links';

test.each([
  ['no ending', null, true],
  ['a cancellation', { reason: 'cancellation', endsOn: '2057-04-01' }, false],
  ['a death', { reason: 'death', endsOn: '2057-03-15' }, false],
] as const)('only a policy that admits relatives invites them: %s', (_, ending, invites) => {
  const terms = [termFrom('2057-03-10', { ending })];
  const member = { ...debited([payment('2057-03-10')], {}, { terms }), terms, family: [] };
  showToMember(<PlanLinks />, member, '2057-03-20');
  expect(screen.queryByText(/Sume a su pareja/) !== null).toBe(invites);
});

test.each([
  ['is suspended', claimant(), '2057-09-05', true],
  ['has lapsed', claimant(), '2058-03-01', true],
  ['never paid', claimant({ terms: [] }), CLAIM_DAY, false],
])('whether someone who %s is led to claims', (_, member, today, isLed) => {
  showToMember(<PlanLinks />, member, today);
  expect(screen.queryByRole('link', { name: /Denunciar un siniestro/ }) !== null).toBe(isLed);
});
