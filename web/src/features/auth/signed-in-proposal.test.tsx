import type { Member } from '@cobijo/domain/people/members/records';
import type { ProposedClient } from '@cobijo/domain/producers/proposals/records';
import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { CLAIM_DAY, claimant } from '@/lib/testing/claimant';
import { showToMember } from '@/lib/testing/show-to-member';
import { SignedInProposal } from './signed-in-proposal';

vi.mock('@/lib/live/use-live-record', () => ({ useLiveRecord: vi.fn() }));

const MOTHER = claimant({ id: 'nelida', firstName: 'Nélida', cuil: '', birthDate: '1987-05-01' });

function open({ firstName, lastName, birthDate }: Member, user: Member) {
  vi.mocked(useLiveRecord).mockImplementation((path) =>
    path === 'users/nelida' ? { status: 'ready', data: MOTHER } : { status: 'loading' },
  );
  const client = { firstName, lastName, birthDate, cuil: '' } as ProposedClient;
  const offer = { client, planId: 'senior', validThrough: CLAIM_DAY, producer: null } as const;
  const props = { token: 'id.secret', offer, intro: null, onAccepted: () => null };
  showToMember(<SignedInProposal {...props} />, user, CLAIM_DAY);
}

const buyFor = () => screen.queryByRole('button', { name: /^Contratar para/ });

test('the client is offered only to accept', () => {
  open(claimant(), claimant());
  expect(screen.getByRole('button', { name: 'Aceptar con esta cuenta' })).toBeVisible();
  expect(buyFor()).toBeNull();
});

test("a child who has the client's name can still buy for them", () => {
  open(claimant({ birthDate: '1987-05-01' }), claimant());
  expect(buyFor()).toBeVisible();
});

test('a carer is led to the client whom they already care for', () => {
  open(MOTHER, claimant({ caresFor: [MOTHER.id] }));
  expect(screen.getByRole('link', { name: 'Seguir con Nélida' })).toHaveAttribute(
    'href',
    expect.stringContaining('?oobCode=id.secret&titular=nelida'),
  );
});
