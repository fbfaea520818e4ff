import { debited } from '@cobijo/domain/testing/debits';
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { show } from '@/lib/testing/show';
import { CoverCard } from './cover-card';

test('staff see a pending cancellation of a debit, even for someone who has no policy', () => {
  show(<CoverCard member={debited([], { termId: null, stopReason: 'customer' })} />);
  expect(screen.getByText('La baja del débito automático está pendiente')).toBeVisible();
});
