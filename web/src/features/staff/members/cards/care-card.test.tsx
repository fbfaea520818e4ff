import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { claimant } from '@/lib/testing/claimant';
import { showToStaff } from '@/lib/testing/show-to-staff';
import { CareCard } from './care-card';

vi.mock('@/lib/call-operation', () => ({ callOperation: vi.fn() }));
vi.mock('@/lib/live/use-live-record', () => ({
  useLiveRecord: (path: string) => ({
    status: 'ready',
    data: path.startsWith('careInvitations')
      ? { email: 'pablo@example.com', awaitsOwner: true }
      : {},
  }),
}));

const alone = { ...claimant({}), email: '' };
const buttons = () => screen.queryAllByRole('button').map(({ textContent }) => textContent);
const OTHERS = ['Darle su propio acceso', 'Anular la invitación', 'Dejarlo así'];

test.each([
  ['owner', ['Aprobar la invitación', ...OTHERS]],
  ['support', ['Invitar a alguien', ...OTHERS]],
  ['treasury', []],
] as const)('for a holder left with nobody, %s is offered %j', (role, offered) => {
  showToStaff(<CareCard member={alone} />, [role]);
  expect(screen.getByText(/Se propuso a pablo@example.com/)).toBeTruthy();
  expect(buttons()).toEqual(offered);
});
