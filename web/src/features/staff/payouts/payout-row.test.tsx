import type { Payout } from '@cobijo/domain/billing/payouts/records';
import { duePayout, filedPayout } from '@cobijo/domain/testing/payouts';
import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { showToStaff } from '@/lib/testing/show-to-staff';
import { PayoutRow } from './payout-row';

const BARRED = 'Usted cargó esta cuenta';

it.each<[string, Payout, string | null, string[], RegExp]>([
  [
    'is ready',
    duePayout(),
    null,
    ['Marcar como pagado', 'Cambiar la cuenta'],
    /9990001800000000000017/,
  ],
  ['has no account', duePayout({ account: null }), null, ['Cargar la cuenta'], /Falta la cuenta/],
  [
    'is in doubt',
    duePayout({ isUnderReview: true }),
    null,
    ['Ya lo revisé', 'Cambiar la cuenta'],
    /Mercado Pago/,
  ],
  ['is a colleague’s to pay', duePayout(), BARRED, ['Cambiar la cuenta'], /Usted cargó/],
  [
    'is in a file',
    filedPayout(),
    null,
    ['Marcar como pagado', 'Quitar del lote'],
    /En el lote LPBCDFGH/,
  ],
  [
    'fell once filed',
    filedPayout({ amount: 0 }),
    null,
    ['Ya se transfirió', 'Quitar del lote'],
    /ya no se debe/,
  ],
])('a refund that %s offers only what can be done', (_, payout, dutyProblem, buttons, words) => {
  showToStaff(<PayoutRow payout={payout} dutyProblem={dutyProblem} />, ['treasury']);
  const labels = screen.getAllByRole('button').map(({ textContent }) => textContent);
  expect(labels.filter((label) => label && !label.includes('Copiar'))).toEqual(buttons);
  expect(screen.getByRole('listitem').textContent).toMatch(words);
});
