import { quote } from '@cobijo/domain/billing/orders/quote';
import type { Order } from '@cobijo/domain/billing/orders/records';
import { LAUNCH_PRICES } from '@cobijo/domain/catalogue/prices';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { beforeEach, expect, test, vi } from 'vitest';
import { callOperation } from '@/lib/call-operation';
import { dropAllDrafts } from '@/lib/drafts';
import { claimant } from '@/lib/testing/claimant';
import { showToMember } from '@/lib/testing/show-to-member';
import { TransferForm } from './transfer-form';

vi.mock('@/lib/call-operation', () => ({ callOperation: vi.fn() }));
vi.mock('@/lib/files/upload-file', () => ({}));
vi.mock('@/shared/billing/use-prices', () => ({
  usePrices: () => ({ status: 'ready', prices: { list: LAUNCH_PRICES } }),
}));

// Paid through 31 July 2057, so a second premium fell due on 31 August.
const TODAY = '2057-09-02';
const ONE_PREMIUM_DUE = '2057-08-28';

const amount = () => screen.getByLabelText('Monto transferido');
const day = () => screen.getByLabelText('Fecha de pago');
const choose = (value: string) => fireEvent.change(day(), { target: { value } });

beforeEach(() => {
  dropAllDrafts();
  const member = claimant();
  const due = quote(member.membership, member.membership.term!.renewsAs, LAUNCH_PRICES, TODAY);
  const order = { ...due, id: 'one' } as Order;
  showToMember(<TransferForm order={order} onReported={vi.fn()} />, member, TODAY);
});

test('the amount follows the chosen day, there and back, and is what gets reported', async () => {
  expect(amount()).toHaveValue('98.000');
  choose(ONE_PREMIUM_DUE);
  await waitFor(() => expect(amount()).toHaveValue('49.000'));
  choose(TODAY);
  await waitFor(() => expect(amount()).toHaveValue('98.000'));

  choose(ONE_PREMIUM_DUE);
  await userEvent.type(screen.getByLabelText('Número de referencia'), '00451288{Enter}');
  await waitFor(() =>
    expect(callOperation).toHaveBeenCalledWith(
      'reportTransfer',
      expect.objectContaining({ amount: '49.000', paidOn: ONE_PREMIUM_DUE }),
    ),
  );
});

test('an amount that the member typed stays, beside what was due that day', async () => {
  await userEvent.clear(amount());
  await userEvent.type(amount(), '50000');
  choose(ONE_PREMIUM_DUE);
  expect(await screen.findByText(/El 28\/08\/2057 correspondía pagar \$\s49\.000/)).toBeVisible();
  expect(amount()).toHaveValue('50000');
});

test('the chosen day is spelled out', () => {
  expect(day()).toHaveAccessibleDescription(/Eligió el 2 de septiembre de 2057\./);
  choose('');
  expect(day()).toHaveAccessibleDescription('El día en que hizo la transferencia.');
});
