import { summaryOf } from '@cobijo/domain/cover/claims/progress';
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { CLAIM_DAY, claimant, sampleClaim } from '@/lib/testing/claimant';
import { showToMember } from '@/lib/testing/show-to-member';
import { ClaimsLink, ProofWantedNotices } from './claims-link';

test.each([
  ['is suspended', claimant(), '2057-09-05', true],
  ['has lapsed', claimant(), '2058-03-01', true],
  ['never paid', claimant({ terms: [] }), CLAIM_DAY, false],
])('whether someone who %s is led to claims', (_, member, today, isLed) => {
  showToMember(<ClaimsLink />, member, today);
  expect(screen.queryByRole('link', { name: /Denunciar un siniestro/ }) !== null).toBe(isLed);
});

test.each([
  ['2057-06-25', true],
  ['2057-06-26', false],
])('proof is asked for until silence accepts the claim: %s', (today, isAsked) => {
  const claims = [summaryOf(sampleClaim({ status: 'awaiting-proof' }))];
  showToMember(<ProofWantedNotices />, claimant({ claims }), today);
  expect(screen.queryByRole('link', { name: 'Ver qué falta' }) !== null).toBe(isAsked);
});
