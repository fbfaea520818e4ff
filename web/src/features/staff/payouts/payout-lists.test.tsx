import { duePayout, filedPayout } from '@cobijo/domain/testing/payouts';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, it, vi } from 'vitest';
import { showToStaff } from '@/lib/testing/show-to-staff';
import { DuePayouts } from './payout-lists';

const { call, due } = vi.hoisted(() => ({ call: vi.fn(), due: [] as unknown[] }));
vi.mock('@/lib/call-operation', () => ({ callOperation: call }));
vi.mock('@/shared/staff/use-work-list', () => ({
  useWorkList: (kind: string) => ({
    status: 'ready',
    data: { rows: kind === 'payout' ? due : [], number: 1, next: null, previous: null },
  }),
}));

beforeEach(() => {
  call.mockReset();
  due.length = 0;
});

it('marks several as paid, and says which were not', async () => {
  due.push(filedPayout(), filedPayout({ id: 'other', revision: 3 }, 1));
  call.mockResolvedValue([null, 'Ese pago fue anulado.']);
  showToStaff(<DuePayouts />, ['treasury']);
  for (const box of screen.getAllByRole('checkbox')) await userEvent.click(box);
  expect(screen.getByRole<HTMLButtonElement>('button', { name: 'Armar el archivo' }).disabled).toBe(
    true,
  );

  await userEvent.click(screen.getByRole('button', { name: 'Ya los pagué' }));
  await userEvent.click(screen.getByLabelText(/Confirmo que ya se pagaron \$\s98\.000/));
  await userEvent.click(screen.getByRole('button', { name: 'Marcar como pagados' }));
  await screen.findByText('Se marcaron 1 de 2. Ese pago fue anulado.');
  expect(call.mock.calls).toMatchObject([
    [
      'markPayoutsPaid',
      { payouts: [{ payoutId: 'refund-task-1' }, { payoutId: 'other', revision: 3 }] },
    ],
  ]);
});

it('tells whoever entered an account that a colleague pays, before they try', async () => {
  due.push(duePayout({ accountEnteredBy: 'staff' }));
  call.mockResolvedValue(['staff', 'colleague']);
  showToStaff(<DuePayouts />, ['treasury']);
  await screen.findByText(/Usted cargó esta cuenta/);
  expect(screen.getByRole<HTMLInputElement>('checkbox').disabled).toBe(true);
  expect(screen.queryByRole('button', { name: 'Marcar como pagado' })).toBeNull();
});
