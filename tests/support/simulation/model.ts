import type { Payment } from '@cobijo/dev/sandbox/mercadopago/records';
import { dayInBuenosAires } from './model-cover';

/** What one premium costs, in centavos, and what it buys. */
export const TARIFFS = [
  { planId: 'esencial', billing: 'monthly', price: 4_900_000, months: 1 },
  { planId: 'esencial', billing: 'annual', price: 52_920_000, months: 12 },
] as const;

export type Tariff = (typeof TARIFFS)[number];

/** One sum that was sent to us, as the bank, the provider or the office knows it. */
export interface Money {
  payerId: string;
  /** What it may be entered as: the whole, or what a partial refund left. */
  amounts: number[];
  /** The days on which it arrived, or an admin said so. Empty if it never did. */
  days: string[];
  /** `ours` must give cover or wait for an admin, and `gone` must do neither. */
  fate: 'ours' | 'gone' | 'contested';
}

/** The money that a ledger entry or a held payment is about. */
export const sourceOf = (id: string) =>
  id
    .replace(/-reversal$/, '')
    .replace(/-chargeback$/, '')
    .replace(/^(transfer-.+)-\d+$/, '$1');

/** What has happened outside the product. It is filled by the steps, never from our records. */
export class Model {
  /** Transfers and cash, by source. */
  readonly banked = new Map<string, Money>();
  /** Who pays under each reference that the provider was given. */
  readonly payers = new Map<string, string>();
  readonly declarationDays = new Map<string, string>();
  /** Money that an admin annulled, returned by hand or closed, and so answers for. */
  readonly writtenOff = new Set<string>();
  /** Chargebacks that an admin said were won. */
  readonly wonBack = new Set<string>();
  /** How many e-mails may arrive twice, because an answer was lost or a job died. */
  repeatsAllowed = 0;

  constructor(private readonly providerPayments: Payment[]) {}

  money(): Map<string, Money> {
    const charged = this.providerPayments
      .filter((payment) => payment.operation_type !== 'card_validation')
      .map((payment) => [`mp-${payment.id}`, this.moneyOf(payment)] as const);
    return new Map([...this.banked, ...charged]);
  }

  private moneyOf(payment: Payment): Money {
    const { status, date_approved: approvedAt, transaction_amount: pesos } = payment;
    const isKept = status === 'approved' || status === 'in_mediation';
    const whole = [pesos, pesos - PARTIAL_REFUND].map((each) => Math.round(each * 100));
    return {
      payerId: this.payers.get(payment.external_reference ?? '') ?? 'nobody',
      amounts:
        payment.currency_id === 'ARS'
          ? whole.slice(0, payment.transaction_amount_refunded > 0 ? 2 : 1)
          : [],
      days: approvedAt ? [dayInBuenosAires(approvedAt)] : [],
      fate: isKept ? 'ours' : status === 'charged_back' ? 'contested' : 'gone',
    };
  }
}

/** In pesos. A payment is partly refunded at most once. */
export const PARTIAL_REFUND = 1000;
