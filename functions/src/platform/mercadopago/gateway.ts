import type { InstalmentPage } from '@cobijo/domain/billing/cards/instalment-pages';
import type { Instant } from '@cobijo/domain/shared/calendar/days';
import type { Centavos } from '@cobijo/domain/shared/money';
import { Refusal } from '@cobijo/domain/shared/refusal';
import type * as Sdk from 'mercadopago';
import type { Context } from '../context';
import { logFailure } from '../log';
import {
  readAccountId,
  readChargebackPayments,
  readCheckoutUrl,
  readInstalment,
  readPage,
  readPayment,
  readPreapproval,
  readRefunds,
  readRefundStatus,
} from './responses';

const RETRIES = 2;
const SEARCH_PAGE_SIZE = 100;

export type PreferenceBody = Parameters<Sdk.Preference['create']>[0]['body'];
export type PreapprovalBody = Parameters<Sdk.PreApproval['create']>[0]['body'];

type ClientName =
  | 'Preference'
  | 'Payment'
  | 'PaymentRefund'
  | 'PreApproval'
  | 'Invoice'
  | 'User'
  | 'Chargeback';

/** A new config for every call: the SDK writes one call's idempotency key into the config. */
async function client<Name extends ClientName>(context: Context, name: Name) {
  const sdk = await import('mercadopago');
  if (context.sandboxUrl) {
    // The SDK has no option for its address, and reads this on each call.
    const { AppConfig } = await import('mercadopago/dist/utils/config/index.js');
    Object.assign(AppConfig, { BASE_URL: context.sandboxUrl });
  }
  const { timeoutMs: timeout, retryDelayMs: initialDelay } = context.providerLimits;
  const config = new sdk.MercadoPagoConfig({
    accessToken: context.secret('MERCADOPAGO_ACCESS_TOKEN'),
    options: { timeout, maxRetries: RETRIES, initialDelay },
  });
  return new sdk[name](config) as InstanceType<(typeof Sdk)[Name]>;
}

export const statusOf = (error: unknown) => (error as { status?: unknown } | null)?.status;

/** For calls that a person waits on: a provider's failure becomes something to tell them. */
export async function whileWaiting<Result>(work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    logFailure('mercadopago', error);
    throw new Refusal(
      'unavailable',
      'No pudimos comunicarnos con Mercado Pago. Inténtelo de nuevo en unos minutos.',
    );
  }
}

export async function createPreference(context: Context, body: PreferenceBody): Promise<string> {
  return readCheckoutUrl(await (await client(context, 'Preference')).create({ body }));
}

export async function fetchAccountId(context: Context) {
  return readAccountId(await (await client(context, 'User')).get());
}

export async function fetchPayment(context: Context, id: string) {
  return readPayment(await (await client(context, 'Payment')).get({ id }));
}

/** Oldest change first. A search can lag, so finding nothing never means that nothing was paid. */
export async function searchPayments(
  context: Context,
  filter: { reference: string } | { changedSince: Instant },
) {
  const where: Record<string, string> =
    'reference' in filter
      ? { external_reference: filter.reference }
      : { range: 'date_last_updated', begin_date: filter.changedSince, end_date: 'NOW' };
  const options = {
    ...where,
    sort: 'date_last_updated',
    criteria: 'asc',
    limit: SEARCH_PAGE_SIZE,
  } as const;
  return readPage(await (await client(context, 'Payment')).search({ options })).results.map(
    readPayment,
  );
}

/** Every payment that changed since then, a page at a time. Pages overlap at their ends. */
export async function* changedPayments(context: Context, since: Instant) {
  for (let changedSince = since; ;) {
    const page = await searchPayments(context, { changedSince });
    yield page;
    const reached = page.at(-1)?.updatedAt ?? changedSince;
    if (page.length < SEARCH_PAGE_SIZE || reached <= changedSince) return;
    changedSince = reached;
  }
}

/** Returns all that is left of a payment. The key makes asking twice refund once. */
export async function refundPayment(context: Context, paymentId: string, idempotencyKey: string) {
  const refunds = await client(context, 'PaymentRefund');
  return readRefundStatus(
    await refunds.total({ payment_id: paymentId, requestOptions: { idempotencyKey } }),
  );
}

export async function fetchRefunds(context: Context, paymentId: string) {
  return readRefunds(
    await (await client(context, 'PaymentRefund')).list({ payment_id: paymentId }),
  );
}

export async function fetchChargebackPayments(context: Context, id: string) {
  return readChargebackPayments(await (await client(context, 'Chargeback')).get({ id }));
}

export async function createPreapproval(context: Context, body: PreapprovalBody) {
  return readPreapproval(await (await client(context, 'PreApproval')).create({ body }));
}

export async function fetchPreapproval(context: Context, id: string) {
  return readPreapproval(await (await client(context, 'PreApproval')).get({ id }));
}

export async function cancelPreapproval(context: Context, id: string) {
  try {
    const preapprovals = await client(context, 'PreApproval');
    return readPreapproval(await preapprovals.update({ id, body: { status: 'cancelled' } }));
  } catch (error) {
    // Cancelling twice is refused, and a retry after a lost answer does just that.
    const current = await fetchPreapproval(context, id);
    if (current.status !== 'cancelled') throw error;
    return current;
  }
}

export async function changePreapprovalAmount(context: Context, id: string, amount: Centavos) {
  const body = { auto_recurring: { transaction_amount: amount / 100, currency_id: 'ARS' } };
  return readPreapproval(await (await client(context, 'PreApproval')).update({ id, body }));
}

export async function fetchInstalment(context: Context, id: string) {
  return readInstalment(await (await client(context, 'Invoice')).get({ id }));
}

/** The provider refuses a page size here, so pages are followed by offset alone. */
export async function fetchInstalmentPage(
  context: Context,
  filter: { preapproval_id: string } | { payment_id: number },
  offset = 0,
): Promise<InstalmentPage> {
  const invoices = await client(context, 'Invoice');
  const { paging, results } = readPage(await invoices.search({ options: { ...filter, offset } }));
  return { instalments: results.map(readInstalment), total: paging.total };
}
