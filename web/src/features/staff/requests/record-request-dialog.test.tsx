import { screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { callOperation } from '@/lib/call-operation';
import { showToStaff } from '@/lib/testing/show-to-staff';
import { toast } from '@/ui/toast';
import { RecordRequestDialog } from './record-request-dialog';

vi.mock('@/lib/call-operation', () => ({ callOperation: vi.fn() }));
vi.mock('@/ui/toast', { spy: true });

test.each([
  ['done', 'Solicitud SOL-1 registrada'],
  ['open', 'Solicitud SOL-1 registrada. Todavía no se aplicó: queda en Pendientes'],
])('staff are told whether a withdrawal that is %s was applied', async (status, message) => {
  vi.mocked(callOperation).mockResolvedValue({ code: 'SOL-1', status } as never);
  showToStaff(<RecordRequestDialog onClose={vi.fn()} />, ['support']);
  await userEvent.type(screen.getByLabelText('Titular'), 'a@example.com');
  await userEvent.selectOptions(screen.getByLabelText('Qué pide'), 'withdrawal');
  await userEvent.type(screen.getByLabelText(/Cómo llegó/), 'Llamó');
  await userEvent.click(screen.getByRole('button', { name: 'Registrar' }));
  await waitFor(() => expect(toast).toHaveBeenLastCalledWith(message, 'success'));
});
