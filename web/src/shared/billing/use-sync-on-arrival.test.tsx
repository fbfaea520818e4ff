import { renderHook } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { callOperation } from '@/lib/call-operation';
import { useSyncOnArrival } from './use-sync-on-arrival';

const visit = vi.hoisted(() => ({ today: '2027-02-10', status: 'authorized' }));

vi.mock('@/lib/call-operation', () => ({ callOperation: vi.fn(() => Promise.resolve()) }));
vi.mock('@/lib/use-today', () => ({ useToday: () => visit.today }));
vi.mock('./use-open-order', () => ({ useOpenOrder: () => ({ status: 'ready', data: null }) }));
vi.mock('@/lib/session/session', () => ({
  useMember: () => ({ debit: { subscriptionId: 'one', status: visit.status, isRetrying: true } }),
}));

function callsAfterArriving(changes: Partial<typeof visit>) {
  Object.assign(visit, changes);
  renderHook(useSyncOnArrival).unmount();
  return vi.mocked(callOperation).mock.calls.length;
}

test('a running debit is asked about once a day, and a cancelled one never', () => {
  expect(callsAfterArriving({})).toBe(1);
  expect(callsAfterArriving({})).toBe(1);
  expect(callsAfterArriving({ today: '2027-02-11' })).toBe(2);
  expect(callsAfterArriving({ today: '2027-02-12', status: 'cancelled' })).toBe(2);
});
