import { boolean, object } from 'yup';
import { PAYMENT_CHANNELS } from '../../billing/ledger/records';
import type { Quote } from '../../billing/orders/quote';
import { accountFields } from '../../billing/payouts/account-fields';
import { recordableDays } from '../../billing/recorded-payments/operations';
import type { Day, Month } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import { readMoney } from '../../shared/read-money';
import { invalidField } from '../../shared/refusal';
import { amountProblem } from '../../shared/schema/amount';
import { editedFields } from '../../shared/schema/edits';
import {
  dayWithin,
  id,
  oneOf,
  optionalId,
  optionalText,
  REQUIRED,
  text,
  textOf,
} from '../../shared/schema/fields';
import { reasonNote } from '../../shared/schema/reason';
import { producerFormSchema } from '../operations';

const INVALID_ID = 'El identificador no es válido';
const NOT_POSITIVE = 'El monto debe ser mayor que cero';

/** Random, and the same on a retry. It names the record. */
const requestId = () => id().min(16, INVALID_ID).max(64, INVALID_ID);

function problemWithAmount(typed: string): string | null {
  const reading = readMoney(typed);
  return reading.ok && reading.value <= 0 ? NOT_POSITIVE : amountProblem(typed);
}

const amount = () =>
  optionalText(32).test('amount', (typed, { createError }) => {
    const message = typed ? problemWithAmount(typed) : null;
    return message === null || createError({ message });
  });

/** The centavos of a field that has passed its schema. */
export function centavosIn(field: string, typed = ''): Centavos {
  const reading = readMoney(typed);
  if (!reading.ok) throw invalidField(field, REQUIRED);
  return reading.value;
}

const account = () => object(accountFields());

export const NONE_WAS_PAID = 'none';

export const producerPaySchemas = {
  // The producer's.
  saveProducerDetails: () =>
    producerFormSchema()
      .pick(['firstName', 'lastName', 'phone', 'broker'])
      .shape({ editedFields: editedFields() }),
  setProducerAccount: account,
  quoteCash: () => object({ memberId: id() }),
  takeCash: () => object({ requestId: requestId(), memberId: id(), quoteKey: text(80) }),

  // The staff's.
  recordProducerAccount: () => account().shape({ producerId: id(), note: reasonNote() }),
  setCashCeiling: () =>
    object({
      producerId: id(),
      isAllowed: boolean().typeError('Este dato no es válido').required(REQUIRED),
      ceiling: optionalText(32).when('isAllowed', {
        is: true,
        then: () => amount().required(REQUIRED),
      }),
    }),
  recordCashHandIn: (today: Day) =>
    object({
      requestId: requestId(),
      producerId: id(),
      amount: amount().required(REQUIRED),
      channel: oneOf(PAYMENT_CHANNELS),
      receivedOn: dayWithin(recordableDays(today)).required(REQUIRED),
    }),
  undoCashHandIn: () => object({ producerId: id(), movementId: id(), note: reasonNote() }),
  settleEarlierCommissions: () =>
    object({
      /** Without it, every producer who has some. */
      producerId: optionalId(),
      /** The last month that was paid. */
      paidThrough: textOf<Month>(7)
        .required('Elija hasta qué mes se pagaron')
        .matches(new RegExp(`^(\\d{4}-(0[1-9]|1[0-2])|${NONE_WAS_PAID})$`), {
          message: 'El mes no es válido',
          excludeEmptyString: true,
        }),
      note: reasonNote(),
    }),
};

export interface CashOffer extends Pick<Quote, 'total' | 'periods'> {
  /** To send back with `takeCash`. */
  quoteKey: string;
  /** The day of a payment of the same amount, if the client has just made one. */
  equalPaymentOn: Day | null;
}

export interface ProducerPayResults {
  saveProducerDetails: null;
  setProducerAccount: null;
  quoteCash: CashOffer;
  takeCash: { paymentId: string; receiptNumber: string; amount: Centavos; paidOn: Day };
  recordProducerAccount: null;
  setCashCeiling: null;
  recordCashHandIn: null;
  undoCashHandIn: null;
  /** One call settles some of the producers. It is repeated until it is done. */
  settleEarlierCommissions: { isDone: boolean };
}
