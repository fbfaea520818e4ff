import { debited } from '@cobijo/domain/testing/debits';
import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { show } from '@/lib/testing/show';
import { Answers } from './answers';

vi.mock('@/shared/billing/use-prices', () => ({ usePrices: () => ({ status: 'loading' }) }));

test('staff see a pending cancellation of a debit, even for someone who has no policy', () => {
  const member = { ...debited([], { termId: null, stopReason: 'customer' }), family: [] };
  show(<Answers member={member} />);
  expect(screen.getByText('La baja del débito automático está pendiente')).toBeVisible();
  expect(screen.getByRole('heading', { name: 'Hoy no tiene cobertura' })).toBeVisible();
});
