import { SAMPLE_AGREEMENT } from '@cobijo/domain/insurer/settlement/agreement';
import { NO_SETTLEMENT_SETTINGS } from '@cobijo/domain/insurer/settlement/records';
import { screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { callOperation } from '@/lib/call-operation';
import { showToStaff } from '@/lib/testing/show-to-staff';
import { AgreementCard } from './agreement-card';

vi.mock('@/lib/call-operation', () => ({ callOperation: vi.fn() }));

const real = { ...SAMPLE_AGREEMENT, isSample: false };
const card = (agreements: (typeof real & { from: string })[] = []) => (
  <AgreementCard
    month="2027-01"
    closedThrough="2027-01"
    settings={{ ...NO_SETTLEMENT_SETTINGS, agreements }}
  />
);

test('treasury reads the settings and cannot change them', () => {
  showToStaff(card(), ['treasury']);
  expect(screen.getByText('Valores de ejemplo')).toBeVisible();
  expect(screen.queryAllByRole('button')).toEqual([]);
});

test('an owner must type each figure, and is offered only open months', async () => {
  showToStaff(card(), ['owner'], '2027-02-10');
  await userEvent.click(screen.getByRole('button', { name: 'Cargar condiciones' }));
  const months = within(screen.getByLabelText('Rigen desde')).getAllByRole('option');
  expect(months.at(-1)).toHaveTextContent('Febrero de 2027');
  await userEvent.click(screen.getByRole('button', { name: 'Guardar' }));
  expect(await screen.findAllByText('Este campo es obligatorio')).toHaveLength(5);

  for (const label of [/^Nuestra/, /^Impuestos \(/, /^Tasas/, /^Sellados/, /^Días/])
    await userEvent.type(screen.getByLabelText(label), '5');
  await userEvent.click(screen.getByRole('button', { name: 'Guardar' }));
  await vi.waitFor(() =>
    expect(callOperation).toHaveBeenCalledWith(
      'setAgreement',
      expect.objectContaining({ from: '2027-02', share: '5', daysToRemit: '5' }),
    ),
  );
});

test('only an agreement that has reached no closed month can be withdrawn', () => {
  showToStaff(card(['2026-12', '2027-03'].map((from) => ({ ...real, from }))), ['owner']);
  expect(screen.getByRole('button', { name: /^Retirar/ })).toHaveAccessibleName(/marzo de 2027/);
});
