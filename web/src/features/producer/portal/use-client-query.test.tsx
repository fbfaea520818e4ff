import { renderHook } from '@testing-library/react';
import type { PropsWithChildren } from 'react';
import { MemoryRouter } from 'react-router-dom';
import { expect, it, vi } from 'vitest';
import { useLiveTotals } from '@/lib/live/use-live-count';
import { useClientQuery } from './use-client-query';

vi.mock('@/lib/live/use-live-count', () => ({ useLiveTotals: vi.fn() }));

function queryAt(search: string, totals = [9, 9]) {
  vi.mocked(useLiveTotals).mockReturnValue({ status: 'ready', data: totals });
  const wrapper = ({ children }: PropsWithChildren) => (
    <MemoryRouter initialEntries={[`/?${search}`]}>{children}</MemoryRouter>
  );
  return renderHook(() => useClientQuery('marta'), { wrapper }).result.current.query!;
}

it('sorts by the plain name while any row of 1.0.0 would otherwise be left out', () => {
  expect(queryAt('orden=nombre', [9, 8]).orderBy).toEqual(['name', 'asc']);
  expect(queryAt('orden=nombre', [9, 9]).orderBy).toEqual(['sortName', 'asc']);
});

it('ignores a plan and a due date among those who never paid, who have neither', () => {
  expect(queryAt('ver=sin-pagar&plan-vigente=plus&orden=vencimiento')).toMatchObject({
    where: [['membership.state', 'in', ['none', 'pending']]],
    orderBy: ['registeredAt', 'desc'],
  });
});

it('lists everyone for an address that it does not understand', () => {
  expect(queryAt('ver=constructor&plan-vigente=oro&orden=azar').where).toEqual([]);
});
