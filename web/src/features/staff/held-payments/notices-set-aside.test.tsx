import { Refusal } from '@cobijo/domain/shared/refusal';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { callOperation } from '@/lib/call-operation';
import { showToStaff } from '@/lib/testing/show-to-staff';
import { NoticesSetAside } from './notices-set-aside';

vi.mock('@/lib/call-operation', () => ({ callOperation: vi.fn() }));
vi.mock('@/lib/live/use-live-list', () => ({
  useLiveList: () => ({
    status: 'ready',
    data: {
      rows: [{ id: 'n1', kind: 'payment', resourceId: '77', receivedAt: '2027-02-01T15:00:00Z' }],
    },
  }),
}));

it('names the payment, and says why a retry failed', async () => {
  vi.mocked(callOperation).mockRejectedValue(new Refusal('unavailable', 'Sigue sin aplicarse.'));
  showToStaff(<NoticesSetAside />, ['treasury']);
  screen.getByText('Pago n.º 77: no pudimos aplicar su aviso');
  fireEvent.click(screen.getByRole('button', { name: 'Reintentar' }));
  expect((await screen.findByRole('alert')).textContent).toBe('Sigue sin aplicarse.');
  expect(callOperation).toHaveBeenCalledWith('settleNotice', { noticeId: 'n1', action: 'retry' });
});

it('asks before it discards a notice', async () => {
  vi.mocked(callOperation).mockReset().mockResolvedValue(null);
  showToStaff(<NoticesSetAside />, ['treasury']);
  fireEvent.click(screen.getByRole('button', { name: 'Descartar' }));
  const confirm = await screen.findByRole('button', { name: 'Descartar el aviso' });
  expect(callOperation).not.toHaveBeenCalled();
  fireEvent.click(confirm);
  await waitFor(() =>
    expect(callOperation).toHaveBeenCalledWith('settleNotice', {
      noticeId: 'n1',
      action: 'dismiss',
    }),
  );
});
