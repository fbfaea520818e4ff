import { object } from 'yup';
import { readDay, type Day } from '../../shared/calendar/days';
import { PLAN_IDS } from '../../catalogue/plans';
import { BUYER_BILLINGS } from '../../catalogue/prices';
import { reportableDays } from '../orders/payment-day';
import { readMoney, type Centavos } from '../../shared/money';
import { dayWithin, id, oneOf, optionalId, REQUIRED, text } from '../../shared/schema/fields';

export const choiceSchema = () =>
  object({
    planId: oneOf(PLAN_IDS),
    billing: oneOf(BUYER_BILLINGS, 'Duración del plan no válida'),
  });

export const submitDeclarationSchema = () => object({ uploadId: id() });

/** Why a typed amount is not acceptable. It is held against `total` when that is known. */
export function amountProblem(typed: string, total?: Centavos): string | null {
  const reading = readMoney(typed);
  if (reading.ok) {
    return total === undefined || reading.value === total
      ? null
      : 'El monto no coincide con el plan adquirido';
  }
  return reading.error === 'ambiguous'
    ? 'Use punto para los miles y coma para los centavos, como 49.000,00'
    : 'Escriba el monto en números, como 49.000 o 49.000,00';
}

/** What the customer fills in. `totalOn` gives what was due on an earlier day, which passes too. */
export const transferFormSchema = (
  today: Day,
  total?: Centavos,
  totalOn?: (paidOn: Day) => Centavos | undefined,
) =>
  object({
    bankReference: text(60),
    amount: text(32).test('amount', (typed, { createError, parent }) => {
      const paidOn = readDay(String((parent as { paidOn?: unknown }).paidOn));
      const earlier = paidOn.ok ? totalOn?.(paidOn.value) : undefined;
      if (!typed || (earlier !== undefined && !amountProblem(typed, earlier))) return true;
      const message = amountProblem(typed, total);
      return message === null || createError({ message });
    }),
    paidOn: dayWithin(reportableDays(today)).required(REQUIRED),
  });

export const reportTransferSchema = (today: Day) =>
  transferFormSchema(today).shape({
    orderId: id(),
    receiptUploadId: optionalId().nullable().default(null),
  });
