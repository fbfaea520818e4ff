import type { Member } from '@cobijo/domain/people/members/records';
import { membershipOf } from '@cobijo/domain/testing/histories';
import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { beforeEach, expect, test, vi } from 'vitest';
import { planChoice } from '@/lib/browser-memory';
import { callOperation } from '@/lib/call-operation';
import { CLAIM_DAY, claimant } from '@/lib/testing/claimant';
import { showToMember } from '@/lib/testing/show-to-member';
import { usePlanChoice } from './use-plan-choice';

vi.mock('@/lib/call-operation', () => ({ callOperation: vi.fn(() => Promise.resolve(null)) }));
vi.mock('@/shared/billing/use-open-order', () => ({ useOpenOrder: () => ({ status: 'loading' }) }));

const PLUS = { planId: 'plus', billing: 'monthly' } as const;

const buyer = (firstName: string) =>
  claimant({
    id: firstName,
    firstName,
    terms: [],
    membership: membershipOf([], { terms: [] }),
    choice: { planId: 'esencial', billing: 'monthly' },
  });

function Picker({ member }: { member: Member }) {
  const { choice, onChoose } = usePlanChoice(member);
  return <button onClick={() => onChoose(PLUS)}>{`${member.firstName} ${choice?.planId}`}</button>;
}

function openForCarer(firstName: string) {
  const member = buyer(firstName);
  showToMember(<Picker member={member} />, member, CLAIM_DAY, claimant());
}

const shown = () => screen.getAllByRole('button').map(({ textContent }) => textContent);

beforeEach(() => {
  planChoice.clear();
  vi.mocked(callOperation).mockClear();
});

test('a plan picked for one person is not that of another, open beside them or later', async () => {
  openForCarer('Marta');
  openForCarer('Raúl');
  await userEvent.click(screen.getByRole('button', { name: /Marta/ }));
  openForCarer('Inés');
  expect(shown()).toEqual(['Marta plus', 'Raúl esencial', 'Inés esencial']);
  expect(vi.mocked(callOperation).mock.calls).toEqual([['choosePlan', PLUS]]);
});

test("the catalogue's pick goes to the first person opened", () => {
  planChoice.set(PLUS);
  openForCarer('Marta');
  openForCarer('Raúl');
  expect(shown()).toEqual(['Marta plus', 'Raúl esencial']);
});
