import { describe, expect, test } from 'vitest';
import { debited, GIVEN_UP, lastInstalment, ONE_BEHIND, RETRYING } from '../../testing/debits';
import { ANCHOR, FIRST, payment, termFrom } from '../../testing/histories';
import { debitWarning, whyLeftToDebit } from './debit-wording';
import { causeOfDecline } from './declines';

const STAYS_ON =
  'No hace falta detener el débito: seguirá con la cuota siguiente, y ningún mes se cobra dos veces.';

describe('the warning about a debit', () => {
  test('after a final decline names the month, and says that the next debit does not make up for it', () => {
    expect(debitWarning(debited([FIRST], GIVEN_UP), '2027-03-11')).toEqual({
      title: 'Tiene una cuota atrasada',
      isTooLate: false,
      paragraphs: [
        'El débito del 28/02/2027 fue rechazado y no se vuelve a intentar. Debe la cuota de febrero de 2027, que venció el 28/02/2027.',
        'El débito del 28/03/2027 cobra una sola cuota: si se aprueba, usted conserva la cobertura, pero sigue con una cuota de atraso.',
        `Para ponerse al día, pague lo adeudado con tarjeta o por transferencia. ${STAYS_ON}`,
      ],
    });
  });

  test('after the next one succeeds tells both apart, and says that the one after is too late', () => {
    const history = { terms: [termFrom('2027-01-28')] };
    const member = debited([payment('2027-01-28'), payment('2027-03-28')], ONE_BEHIND, history);
    expect(debitWarning(member, '2027-04-01')).toEqual({
      title: 'El próximo débito llega tarde',
      isTooLate: true,
      paragraphs: [
        'El débito del 28/02/2027 fue rechazado y no se vuelve a intentar. ' +
          'El del 28/03/2027 sí se cobró, y se aplicó a la cuota más antigua que debía. ' +
          'Debe la cuota de marzo de 2027, que venció el 28/03/2027.',
        'El débito del 28/04/2027 llega tarde: ese día su cobertura estará suspendida, y una sola cuota no alcanza para recuperarla. Si se cobra, reduce su deuda y después cancelamos el débito.',
        `Para no quedarse sin cobertura, pague lo adeudado con tarjeta o por transferencia hasta el 27/04/2027. ${STAYS_ON}`,
      ],
    });
  });

  test.each([
    [
      'a retry after the end of grace',
      { ...RETRYING, ...lastInstalment('2027-03-28', 'retrying', '2027-04-01') },
      '2027-03-30',
      /febrero.*El nuevo intento llega tarde.*detenga el débito y pague lo adeudado hasta el 30\/03\/2027\.$/,
    ],
    [
      'a suspended member',
      { nextDebitOn: '2027-04-28' },
      '2027-04-10',
      /cuotas de febrero de 2027 y marzo de 2027.*no alcanza.*Para recuperar la cobertura, pague/,
    ],
    [
      'a debit after the lapse',
      { nextDebitOn: '2027-05-31' },
      '2027-05-20',
      /su póliza caduca antes/,
    ],
  ])('promises no cover to %s', (_, debit, today, words) => {
    const warning = debitWarning(debited([FIRST], debit), today);
    expect(warning?.isTooLate).toBe(true);
    expect(warning?.paragraphs.join(' ')).toMatch(words);
  });

  const ending = { reason: 'cancellation', endsOn: '2027-04-01' } as const;
  test.each([
    ['is up to date', debited([FIRST, payment('2027-03-01')], GIVEN_UP)],
    ['is being charged right now', debited([FIRST], { nextDebitOn: '2027-03-28' })],
    ['owes only what is being retried', debited([FIRST], RETRYING)],
    ['has a payment in review', debited([FIRST], GIVEN_UP, { inReview: true })],
    ['has cancelled', debited([FIRST], GIVEN_UP, { terms: [termFrom(ANCHOR, { ending })] })],
    ['is stopping it', debited([FIRST], { ...GIVEN_UP, stopReason: 'customer' })],
  ])('is not given to a member who %s', (_, member) => {
    expect(debitWarning(member, '2027-03-01')).toBeNull();
  });
});

test.each([
  [RETRYING, '2027-03-01', 'volverá a intentar el cobro el 02/03/2027'],
  [RETRYING, '2027-03-03', 'volverá a intentar el cobro en los próximos días'],
  [{ isRetrying: true }, '2027-03-01', 'volverá a intentar el cobro en los próximos días'],
  [{ ...RETRYING, stopReason: 'customer' as const }, '2027-03-01', 'está pendiente'],
])('a second payment is refused with its reason (case %#)', (debit, today, words) => {
  expect(whyLeftToDebit(debited([FIRST], debit), today)).toContain(words);
});

test.each([
  ['cc_rejected_insufficient_amount', 'La tarjeta no tiene fondos o límite suficiente.'],
  ['something_new', 'El banco rechazó el pago.'],
])('the cause of a declined debit, %s, offers no other payment', (detail, cause) => {
  expect(causeOfDecline(detail)).toBe(cause);
});
