import { randomInt } from 'node:crypto';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { Saved } from '../saved';

// Fields in snake case go on the wire. Those under `own` never do.

/** The seller's user id. */
export const ACCOUNT_ID = 100_200_300;

export interface Preference {
  id: string;
  init_point: string;
  items: { title: string; quantity: number; unit_price: number; currency_id: string }[];
  external_reference?: string;
  metadata?: { email?: string };
  payer?: { email?: string };
  back_urls?: { success?: string; pending?: string; failure?: string };
  notification_url?: string;
  expires?: boolean;
  expiration_date_from?: string;
  expiration_date_to?: string;
  binary_mode?: boolean;
}

export type PaymentStatus =
  | 'approved'
  | 'in_process'
  | 'rejected'
  | 'refunded'
  | 'in_mediation'
  | 'charged_back';

export interface Charge {
  name: string;
  type: 'fee';
  accounts: { from: 'collector'; to: 'mp' };
  amounts: { original: number; refunded: number };
}

export interface Payment {
  id: number;
  status: PaymentStatus;
  status_detail: string;
  operation_type: 'regular_payment' | 'recurring_payment' | 'card_validation';
  payment_type_id: 'credit_card';
  description: string;
  external_reference: string | null;
  transaction_amount: number;
  transaction_amount_refunded: number;
  /** Empty until it is approved. */
  charges_details?: Charge[];
  currency_id: string;
  date_created: string;
  date_approved: string | null;
  date_last_updated: string;
  live_mode: false;
  metadata: object;
  payer: { email: string };
  /** A payment has the first if the account collected it, and the second if the account made it. */
  collector_id?: number;
  payer_id?: number;
  notification_url: string | null;
  point_of_interaction: { transaction_data?: { subscription_id: string } };
}

export interface Refund {
  id: number;
  payment_id: number;
  amount: number;
  status: 'approved' | 'in_process' | 'rejected';
  date_created: string;
}

interface Chargeback {
  id: string;
  payments: number[];
  amount: number;
  currency: string;
  date_created: string;
}

export interface Preapproval {
  id: string;
  status: 'pending' | 'authorized' | 'paused' | 'cancelled';
  reason: string;
  external_reference: string;
  payer_email: string;
  back_url: string;
  init_point: string;
  auto_recurring: {
    frequency: number;
    frequency_type: string;
    transaction_amount: number;
    currency_id: string;
    start_date?: string;
    end_date?: string;
  };
  next_payment_date: string | null;
  date_created: string;
  last_modified: string;
  own: { firstDay: Day | null; turns: number; declines: boolean };
}

export interface Instalment {
  id: number;
  preapproval_id: string;
  external_reference: string;
  transaction_amount: number;
  currency_id: string;
  debit_date: string;
  next_retry_date: string | null;
  retry_attempt: number;
  status: 'scheduled' | 'processed' | 'recycling' | 'cancelled';
  payment?: Pick<Payment, 'id' | 'status' | 'status_detail'>;
}

interface Records {
  lastId: number;
  preferences: Preference[];
  payments: Payment[];
  /** By idempotency key. */
  refunds: [string, Refund][];
  chargebacks: Chargeback[];
  preapprovals: Preapproval[];
  instalments: Instalment[];
}

export const openRecords = (folder: string | undefined) =>
  new Saved<Records>(folder, 'mercadopago', {
    // A new sandbox must not hand out ids that an older database has already seen.
    lastId: randomInt(100_000, 900_000) * 1_000_000,
    preferences: [],
    payments: [],
    refunds: [],
    chargebacks: [],
    preapprovals: [],
    instalments: [],
  });
