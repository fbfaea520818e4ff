import { LAUNCH_PRICES } from '@cobijo/domain/catalogue/prices';
import type { Member } from '@cobijo/domain/people/members/records';
import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { CHILD, claimant, CLAIMANT_LEDGER } from '@/lib/testing/claimant';
import { showToMember } from '@/lib/testing/show-to-member';
import type { Choice } from '../use-plan-choice';
import { RenewalOptions } from './renewal-options';

vi.mock('@/lib/call-operation', () => ({}));
vi.mock('@/lib/live/use-live-record', () => ({ useLiveRecord: () => ({ status: 'loading' }) }));
vi.mock('@/shared/billing/use-ledger', () => ({ useLedgerToReplay: () => CLAIMANT_LEDGER }));
vi.mock('@/shared/billing/use-renewal-promise', () => ({ useRenewalPromise: () => null }));

// Salud Esencial, paid through 31 July 2057.
const BEFORE_DUE = '2057-07-25';

function renew(changes: Partial<Member>, day = BEFORE_DUE, choice: Choice | null = null) {
  const member = claimant({ openOrderId: null, debit: null, ...changes });
  const props = { term: member.membership.term!, prices: LAUNCH_PRICES, choice };
  showToMember(<RenewalOptions {...props} onChoose={vi.fn()} />, member, day);
}

const total = () => screen.getByRole('status', { name: 'Total' });

test.each([
  [40, ['esencial', 'plus']],
  [66, ['esencial', 'senior']],
  [80, ['esencial']],
])('at %i, plans show when asked for, and are %j', async (age, plans) => {
  renew({ birthDate: `${2057 - age}-03-01` });
  expect(screen.queryByRole('radio')).toBeNull();
  await userEvent.click(screen.getByRole('button', { name: /^Cambiar de plan/ }));
  const radios = screen.getAllByRole<HTMLInputElement>('radio', { name: /^Salud/ });
  expect(radios.map(({ value }) => value)).toEqual(plans);
});

test('a plan that age rules out gives way to the current one', () => {
  renew({ birthDate: '1977-03-01' }, BEFORE_DUE, { planId: 'plus', billing: 'monthly' });
  expect(screen.getByText('Salud Plus no corresponde a su edad')).toBeVisible();
  expect(total()).toHaveTextContent('$ 49.000');
});

test.each([
  ['in grace', '2057-08-10', '$ 49.000'],
  ['suspended', '2057-09-10', '$ 98.000'],
])('a member who is %s pays the arrears, with no plan to pick', (_, day, amount) => {
  renew({}, day, { planId: 'plus', billing: 'annual' });
  expect(total()).toHaveTextContent(amount);
  expect(screen.queryByRole('radio')).toBeNull();
  expect(screen.queryByRole('button', { name: /^Cambiar/ })).toBeNull();
});

test('the family is listed, with whoever waits or leaves within the year being paid', () => {
  const family: Member['family'] = [
    CHILD,
    { ...CHILD, id: 'eva', firstName: 'Eva', birthDate: '2036-11-05' },
    { ...CHILD, id: 'leo', firstName: 'Leo', status: 'pending', enteredOn: null },
    { ...CHILD, id: 'sol', firstName: 'Sol', endsOn: '2057-06-01' },
  ];
  renew({ family }, BEFORE_DUE, { planId: 'esencial', billing: 'annual' });
  expect(screen.getByText(/^Cubre a/)).toHaveTextContent(
    'Ana Paz, Mateo Paz, Eva Paz (hasta el 30/11/2057) y Leo Paz (si aprobamos su ingreso).',
  );
  expect(total()).toHaveTextContent('$ 529.200');
});
