import { randomUUID } from 'node:crypto';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { pesos, sumOf } from '@cobijo/domain/shared/money';
import { array, boolean, number, object, string } from 'yup';
import { Rejection } from '../rejection';
import type { Account } from './account';
import { amountField, timestampField, urlField } from './fields';
import { createPayment, type PaymentOutcome } from './payments';
import type { Payment, Preference } from './records';
import { momentOn, writtenOn } from './times';

export const CHECKOUT_PATH = '/checkout/v1/redirect';

const preferenceSchema = object({
  items: array(
    object({
      title: string().required(),
      quantity: number().strict().integer().min(1).required(),
      unit_price: amountField(),
      currency_id: string().oneOf(['ARS']).default('ARS'),
    }),
  )
    .min(1)
    .required(),
  external_reference: string().matches(/^[\w-]{1,64}$/),
  back_urls: object({ success: urlField(), pending: urlField(), failure: urlField() }),
  auto_return: string()
    .oneOf(['approved', 'all'])
    .when('back_urls.success', ([success], field) =>
      success ? field : field.max(0, 'auto_return invalid. back_url.success must be defined'),
    ),
  notification_url: urlField().max(248),
  payment_methods: object({ installments: number().integer().min(1).max(36) }),
  statement_descriptor: string().max(13),
  binary_mode: boolean().strict(),
  expires: boolean().strict(),
  expiration_date_from: timestampField(),
  expiration_date_to: timestampField(),
});

export function createPreference(account: Account, body: unknown, today: Day): Preference {
  const id = `100200300-${randomUUID()}`;
  const preference = {
    ...preferenceSchema.validateSync(body),
    id,
    collector_id: 100200300,
    init_point: `${account.url}${CHECKOUT_PATH}?pref_id=${id}`,
    date_created: writtenOn(today),
  };
  account.saved.value.preferences.push(preference);
  account.saved.save();
  return preference;
}

export const totalOf = ({ items }: Preference) =>
  sumOf(items.map((item) => pesos(item.unit_price) * item.quantity));

export const titleOf = ({ items }: Preference) => items.map(({ title }) => title).join(', ');

export function requireOpen(preference: Preference, today: Day): void {
  const { expires, expiration_date_from: from, expiration_date_to: to } = preference;
  const now = momentOn(today);
  if (expires && ((to && now > Date.parse(to)) || (from && now < Date.parse(from))))
    throw new Rejection('Este enlace de pago ya no está disponible.', { status: 410 });
}

/** A link can be paid any number of times. */
export function payPreference(
  account: Account,
  preference: Preference,
  verdict: PaymentOutcome,
  today: Day,
  time?: string,
): Payment {
  requireOpen(preference, today);
  if (preference.binary_mode && verdict.status === 'in_process')
    throw new Rejection('Este pago solo puede aprobarse o rechazarse.');
  return createPayment(account, writtenOn(today, time), {
    ...verdict,
    operation_type: 'regular_payment',
    description: titleOf(preference),
    transaction_amount: totalOf(preference) / 100,
    external_reference: preference.external_reference ?? null,
    metadata: preference.metadata ?? {},
    payer: {
      email: preference.payer?.email ?? preference.metadata?.email ?? 'pagador@example.com',
    },
    notification_url: preference.notification_url ?? null,
  });
}

/** Where the buyer is sent back to. What is absent travels as the text `null`. */
export function returnUrl(preference: Preference, payment: Payment | null): string | null {
  const { success, pending, failure } = preference.back_urls ?? {};
  const status = payment?.status;
  const address = status === 'approved' ? success : status === 'in_process' ? pending : failure;
  if (!address) return null;
  const url = new URL(address);
  const parameters = {
    collection_id: payment?.id,
    collection_status: status,
    payment_id: payment?.id,
    status,
    external_reference: preference.external_reference,
    payment_type: payment?.payment_type_id,
    merchant_order_id: payment && payment.id + 500_000,
    preference_id: preference.id,
    site_id: 'MLA',
    processing_mode: 'aggregator',
    merchant_account_id: null,
  };
  for (const [name, value] of Object.entries(parameters))
    url.searchParams.append(name, String(value ?? null));
  return url.href;
}
