import type { StaffRole } from '@cobijo/domain/people/staff/records';
import type { MemberRequest } from '@cobijo/domain/rights/requests/records';
import { screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { showToStaff } from '@/lib/testing/show-to-staff';
import { RequestRow } from './request-row';

vi.mock('@/lib/live/use-live-record', () => ({
  useLiveRecord: () => ({ status: 'ready', data: null }),
}));
vi.mock('./request-context', () => ({ RequestContext: () => null }));

const OPEN = {
  id: 'request',
  code: 'ABCD-2345',
  status: 'open',
  channel: 'account',
  memberId: 'ana',
  requestedOn: '2027-02-01',
  dueOn: '2027-02-11',
};
const REQUESTS = {
  refund: {
    ...OPEN,
    kind: 'refund',
    refund: { amount: 100, provider: 'idle', cardPaymentIds: [] },
  },
  correction: { ...OPEN, kind: 'correction' },
  deletion: { ...OPEN, kind: 'deletion', nextTryAt: null, workDue: null },
};

it.each<[keyof typeof REQUESTS, StaffRole, string[], string | null]>([
  ['refund', 'treasury', ['Ya lo devolví', 'No corresponde'], null],
  ['refund', 'support', [], 'Este reintegro lo paga Tesorería.'],
  ['correction', 'support', ['Ya lo corregí', 'Rechazar'], null],
  ['correction', 'treasury', [], 'Esta solicitud la resuelve Atención al cliente.'],
  ['deletion', 'support', ['Rechazar'], 'Solo la dirección puede eliminar los datos.'],
  ['deletion', 'owner', ['Eliminar los datos', 'Rechazar'], null],
])('a %s offers %s only what they may decide', (kind, role, buttons, leftTo) => {
  const request = REQUESTS[kind] as unknown as MemberRequest;
  showToStaff(<RequestRow request={request} onDecide={vi.fn()} />, [role]);
  expect(screen.queryAllByRole('button').map(({ textContent }) => textContent)).toEqual(buttons);
  expect(screen.queryByText(/Tesorería|Atención|dirección/)?.textContent ?? null).toBe(leftTo);
});
