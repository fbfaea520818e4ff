import type { Subscription } from '@cobijo/domain/billing/cards/records';
import { standingOn } from '@cobijo/domain/membership/standing';
import { pesos } from '@cobijo/domain/shared/money';
import { debited, lastInstalment } from '@cobijo/domain/testing/debits';
import { payment, termFrom } from '@cobijo/domain/testing/histories';
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { showToMember } from '@/lib/testing/show-to-member';
import { StartDebitDialog } from '@/shared/billing/start-debit-dialog';
import { PaymentStatus } from '../payment-status';
import { DebitCard } from './debit-card';
import { DebitInProgress } from './debit-in-progress';
import { DebitWarningNotice } from './debit-warning-notice';

const memberWith = (debit: Partial<Subscription>, ...laterPayments: string[]) =>
  debited(
    ['2057-03-10', ...laterPayments].map((day) => payment(day)),
    debit,
    { terms: [termFrom('2057-03-10')] },
  );

const RETRYING = {
  isRetrying: true,
  nextDebitOn: '2057-05-10',
  ...lastInstalment('2057-04-10', 'retrying', '2057-04-12'),
};
const payLink = () => screen.queryByRole('link', { name: 'Ver opciones de pago' });

test('a debit that went through is not called declined, and what is owed can be paid', () => {
  const debit = {
    nextDebitOn: '2057-06-10',
    missedDebitOn: '2057-04-10',
    ...lastInstalment('2057-05-10', 'paid'),
  };
  const { container } = showToMember(
    <>
      <DebitWarningNotice />
      <DebitCard />
    </>,
    memberWith(debit, '2057-05-10'),
    '2057-05-11',
  );
  expect(screen.queryByText('Rechazado')).toBeNull();
  expect(screen.getByText('10/05/2057, cobrado')).toBeVisible();
  expect(container).toHaveTextContent(
    /Debe la cuota de mayo de 2057.*El débito del 10\/06\/2057 llega tarde/,
  );
  expect(payLink()).toBeVisible();
});

test('a retry gives its day, and the only way to another payment is to stop the debit', () => {
  const member = memberWith(RETRYING);
  const standing = standingOn(member.membership, '2057-04-11');
  const { container } = showToMember(
    <>
      <DebitInProgress standing={standing} />
      <DebitCard />
    </>,
    member,
    '2057-04-11',
  );
  expect(container).toHaveTextContent('volverá a intentar el cobro el 12/04/2057');
  expect(payLink()).toBeNull();
  expect(screen.getByRole('button', { name: 'Detener el débito' })).toBeVisible();
});

test('a cancellation that has not reached Mercado Pago is shown as pending', () => {
  showToMember(<DebitCard />, memberWith({ ...RETRYING, stopReason: 'customer' }), '2057-04-11');
  expect(screen.getByText('Baja pendiente')).toBeVisible();
  expect(screen.getByText(/Mercado Pago todavía no la confirmó/)).toBeVisible();
  expect(screen.queryByText('Próximo débito')).toBeNull();
  expect(payLink()).toBeNull();
});

test('a pause says what was declined, and what paying by hand does to the debit', () => {
  const paused = { status: 'paused', nextDebitOn: null } as const;
  const member = memberWith({ ...paused, ...lastInstalment('2057-04-10', 'declined') });
  const { container } = showToMember(<DebitCard />, member, '2057-04-21');
  expect(container).toHaveTextContent(
    /En pausa.*del 10\/04\/2057 fue rechazado.*no cobra sus cuotas.*cancelamos este débito/,
  );
  expect(payLink()).toBeVisible();
});

test.each([
  ['2057-04-10', true],
  [null, false],
])('a debit that starts on %s is warned of as a free trial: %s', (startsOn, isWarned) => {
  const offer = { amount: pesos(49_000), termId: 1, startsOn };
  const dialog = <StartDebitDialog planId="esencial" offer={offer} onClose={() => undefined} />;
  showToMember(dialog, memberWith({ status: 'cancelled' }), '2057-03-20');
  const warning = /prueba gratis.*ya pagó.*se debita el 10\/04\/2057/;
  expect(warning.test(document.body.textContent)).toBe(isWarned);
});

test('a charge whose answer is a day late is not called overdue', () => {
  const member = memberWith({ nextDebitOn: '2057-04-10' });
  const standing = standingOn(member.membership, '2057-04-11');
  showToMember(<PaymentStatus standing={standing} hasHeldPayment={false} />, member, '2057-04-11');
  expect(screen.getByRole('heading', { name: 'Débito en proceso' })).toBeVisible();
});
