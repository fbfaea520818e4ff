// What reaches the app from the seller's account and is no sale of ours.
import { randomUUID } from 'node:crypto';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { Rejection } from '../rejection';
import { byId, type Account } from './account';
import { APPROVED, createPayment } from './payments';
import { ACCOUNT_ID } from './records';
import { writtenOn } from './times';

const OTHER_ACCOUNT_PREFIX = 'otheraccount';

/** A payment that the account makes. It has a reference, and names no collector. */
export const payFeeInvoice = (account: Account, today: Day) =>
  createPayment(account, writtenOn(today), {
    ...APPROVED,
    operation_type: 'regular_payment',
    description: 'Factura de Mercado Pago, pagada por nuestra cuenta',
    transaction_amount: 52_000,
    external_reference: `factura-${today}`,
    payer: { email: 'cuenta@example.com' },
    payer_id: ACCOUNT_ID,
    collector_id: undefined,
  });

export function announceForeignSubscription({ notifier }: Account) {
  const id = OTHER_ACCOUNT_PREFIX + randomUUID().slice(0, 8);
  notifier.notify({ type: 'subscription_preapproval', id, action: 'updated' });
  return { id };
}

/** Another account's is refused with 400, and not 404. */
export function ownPreapproval({ saved }: Account, id: string) {
  if (!id.startsWith(OTHER_ACCOUNT_PREFIX)) return byId(saved.value.preapprovals, id);
  throw new Rejection('Esa suscripción es de otra cuenta.', {
    message: 'The preapproval belongs to another account',
  });
}
