import type { RemittancePreview } from '@cobijo/domain/billing/journal/closing';
import { pesos } from '@cobijo/domain/shared/money';
import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { show } from '@/lib/testing/show';
import { CloseMonthDialog } from './close-month-dialog';

vi.mock('@/lib/call-operation', () => ({ callOperation: vi.fn() }));

function askedWith(remittances: RemittancePreview) {
  const months = remittances.months.map(({ month }) => month);
  const preview = { months, problem: null, unsettled: [], remittances };
  show(<CloseMonthDialog month="2027-03" preview={preview} onClose={vi.fn()} />);
  return screen.getByRole('dialog');
}

const march = { month: '2027-03', amount: pesos(62_000), isSample: false };

test('says what is left to pay, and warns of nothing in an ordinary month', () => {
  const dialog = askedWith({ months: [march], isFirst: false });
  expect(dialog).toHaveTextContent('Quedan $ 62.000 por pagar a la aseguradora.');
  expect(dialog).not.toHaveTextContent(/ejemplo|dos veces/);
});

test('names the months on sample rates, and leads to the first of them', () => {
  const samples = [
    { month: '2027-01', amount: pesos(1000), isSample: true },
    { month: '2027-02', amount: 0, isSample: true },
  ];
  const dialog = askedWith({ months: [...samples, march], isFirst: false });
  expect(dialog).toHaveTextContent('$ 63.000 por pagar a la aseguradora, en 2 rendiciones.');
  expect(dialog).toHaveTextContent('de enero de 2027 a febrero de 2027 son inventados');
  expect(screen.getByRole('link')).toHaveAttribute('href', '/?mes=2027-01&ver=aseguradora');
});

test('the first settlement warns of paying twice, even for one month on real rates', () => {
  expect(askedWith({ months: [march], isFirst: true })).toHaveTextContent(
    'abarca marzo de 2027. Para no pagar dos veces',
  );
});

test('months that were settled elsewhere need no warning', () => {
  const dialog = askedWith({ months: [], isFirst: true });
  expect(dialog).toHaveTextContent('No queda nada por rendir');
  expect(dialog).not.toHaveTextContent('dos veces');
});
