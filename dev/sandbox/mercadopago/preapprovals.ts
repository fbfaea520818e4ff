import { randomUUID } from 'node:crypto';
import { addMonths, dayOf, latest, type Day } from '@cobijo/domain/shared/calendar/days';
import { number, object, string } from 'yup';
import { Rejection } from '../rejection';
import type { Account } from './account';
import { amountField, timestampField, urlField } from './fields';
import { APPROVED, createPayment, refund } from './payments';
import type { Preapproval } from './records';
import { written, writtenAfter, writtenOn } from './times';

export const SUBSCRIPTION_PATH = '/subscriptions/checkout';
const CARD_CHECK_PESOS = 50;

const priceFields = {
  transaction_amount: amountField(),
  currency_id: string().oneOf(['ARS']).required(),
};

const creationSchema = object({
  reason: string().required(),
  external_reference: string().required(),
  payer_email: string().email().required(),
  back_url: urlField().required(),
  status: string()
    .oneOf(['pending'] as const, 'card_token_id is required')
    .required(),
  auto_recurring: object({
    ...priceFields,
    frequency: number().strict().integer().min(1).required(),
    frequency_type: string().oneOf(['months']).required(),
    start_date: timestampField(),
    end_date: timestampField(),
  }),
});

const editSchema = object({
  status: string().oneOf(['authorized', 'paused', 'cancelled'] as const),
  auto_recurring: object(priceFields).optional().default(undefined),
});

export function createPreapproval(account: Account, body: unknown, today: Day): Preapproval {
  const fields = creationSchema.validateSync(body);
  const { auto_recurring: terms } = fields;
  if (!terms.end_date) delete terms.start_date;
  if (terms.start_date && dayOf(terms.start_date) < today) {
    throw new Rejection('La fecha de inicio ya pasó.', {
      message: 'Invalid value for auto_recurring.start_date, cannot be a past date',
    });
  }
  const id = randomUUID().replaceAll('-', '');
  const preapproval: Preapproval = {
    ...fields,
    id,
    init_point: `${account.url}${SUBSCRIPTION_PATH}?preapproval_id=${id}`,
    next_payment_date: terms.start_date ?? writtenOn(today),
    date_created: writtenOn(today),
    last_modified: written(Date.now()),
    own: { firstDay: null, turns: 0, declines: false },
  };
  account.saved.value.preapprovals.push(preapproval);
  announce(account, preapproval, 'created');
  return preapproval;
}

export const firstDayFor = ({ auto_recurring: { start_date: start } }: Preapproval, today: Day) =>
  latest(today, start ? dayOf(start) : today);

/** Null unless it is running. Counted from the first day, so that the 31st survives February. */
export function nextDayOf({ status, own, auto_recurring: terms }: Preapproval): Day | null {
  if (!own.firstDay || status === 'cancelled') return null;
  const day = addMonths(own.firstDay, own.turns * terms.frequency);
  return terms.end_date && day > dayOf(terms.end_date) ? null : day;
}

export function noteChange(account: Account, preapproval: Preapproval): void {
  const next = nextDayOf(preapproval);
  preapproval.next_payment_date = next && writtenOn(next);
  preapproval.last_modified = writtenAfter(preapproval.last_modified);
  announce(account, preapproval, 'updated');
}

function announce(
  account: Account,
  { id, external_reference: reference }: Preapproval,
  action: string,
): void {
  account.saved.save();
  account.notifier.notify({ type: 'subscription_preapproval', id, action, reference });
}

export function editPreapproval(account: Account, preapproval: Preapproval, body: unknown): void {
  if (preapproval.status === 'cancelled') {
    throw new Rejection('La suscripción ya está cancelada.', {
      message: 'You can not modify a cancelled preapproval.',
    });
  }
  const { status, auto_recurring: price } = editSchema.validateSync(body);
  if (preapproval.status === 'pending' && status && status !== 'cancelled') {
    throw new Rejection('El pagador todavía no autorizó la suscripción.', {
      message: `Invalid transition from pending to ${status}`,
    });
  }
  Object.assign(preapproval.auto_recurring, price);
  preapproval.status = status ?? preapproval.status;
  for (const instalment of account.saved.value.instalments) {
    const isRetrying = instalment.preapproval_id === preapproval.id && instalment.next_retry_date;
    if (isRetrying && status === 'cancelled')
      Object.assign(instalment, { status: 'cancelled', next_retry_date: null });
  }
  noteChange(account, preapproval);
}

export function requirePending({ status }: Preapproval): void {
  if (status === 'pending') return;
  const state = status === 'cancelled' ? 'fue cancelada' : 'ya fue autorizada';
  throw new Rejection(`Esta suscripción ${state}.`, { status: 409 });
}

export const isPayer = ({ payer_email: expected }: Preapproval, email: string) =>
  email.trim().toLowerCase() === expected.toLowerCase();

/** The card is checked with a small charge, which the seller hears of before it is returned. */
export async function authorize(account: Account, preapproval: Preapproval, today: Day) {
  preapproval.status = 'authorized';
  preapproval.own.firstDay = firstDayFor(preapproval, today);
  noteChange(account, preapproval);
  const check = createPayment(account, writtenOn(today), {
    ...APPROVED,
    operation_type: 'card_validation',
    description: 'Validación de tarjeta',
    transaction_amount: CARD_CHECK_PESOS,
    external_reference: preapproval.external_reference,
    payer: { email: preapproval.payer_email },
  });
  await account.notifier.settled();
  if (check.status === 'approved') refund(account, check, today);
}
