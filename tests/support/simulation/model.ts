import { ok } from 'node:assert';
import type { Payment } from '@cobijo/dev/sandbox/mercadopago/records';
import { dayInBuenosAires } from './model-cover';
import { ModelPrices } from './model-prices';

/** What one premium buys. */
export const TARIFFS = [
  { planId: 'esencial', billing: 'monthly', months: 1 },
  { planId: 'esencial', billing: 'annual', months: 12 },
] as const;

export type Tariff = (typeof TARIFFS)[number];

/** Money that reached the bank or the till for a member. */
export interface Sum {
  memberId: string;
  amount: number;
  /** The day on which it arrived, and any other that an admin gave for it. */
  days: string[];
  /** It is cash that a producer took, and so not in our own till. */
  isWithProducer?: boolean;
}

export interface BankCredit extends Sum {
  day: string;
  reference: string;
  text: string;
  isFromAnother: boolean;
  transferId?: string;
  isRecordedByHand?: boolean;
}

/** One payment as the provider knows it. */
export interface Money {
  payerId: string;
  /** What it may be entered as: the whole, or what a partial refund left. */
  amounts: number[];
  /** The day on which it was approved. Empty if it never was. */
  days: string[];
  /** `ours` must give cover or wait for an admin, and `gone` must do neither. */
  fate: 'ours' | 'gone' | 'contested';
}

/** The money that a ledger entry or a held payment is about. */
export const sourceOf = (id: string) =>
  id
    .replace(/-price-difference$/, '')
    .replace(/-reversal$/, '')
    .replace(/(-chargeback)+$/, '');

/** What has happened outside the product. It is filled by the steps, never from our records. */
export class Model {
  readonly bank: BankCredit[] = [];
  readonly till: Sum[] = [];
  /** What the producer brought to the till or sent to the bank, by its movement. */
  readonly handIns = new Map<string, { amount: number; channel: string }>();
  /** What treasury sent from the bank, by what it was for, so that a repeated call adds nothing. */
  readonly bankDebits = new Map<string, number>();
  /** Each closed month's records, as they were read when it closed. */
  readonly closedMonths = new Map<string, unknown>();
  readonly prices = new ModelPrices();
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

  /** A debt leaves the bank once, unless its transfer comes back. */
  payOut(debt: string, amount: number): void {
    ok(!this.bankDebits.has(debt), `${debt} was paid out twice`);
    this.bankDebits.set(debt, amount);
  }

  providerMoney(): Map<string, Money> {
    const charged = this.providerPayments
      .filter((payment) => payment.operation_type !== 'card_validation')
      .map((payment) => [`mp-${payment.id}`, this.moneyOf(payment)] as const);
    return new Map(charged);
  }

  /** The pesos in our account at the provider, in centavos. */
  providerBalance(): number {
    const inPesos = this.providerPayments.filter(
      (each) => each.currency_id === 'ARS' && each.operation_type !== 'card_validation',
    );
    const nets = inPesos.map((payment) => {
      const left = payment.transaction_amount - payment.transaction_amount_refunded;
      const { original = 0, refunded = 0 } = payment.charges_details?.[0]?.amounts ?? {};
      return (this.moneyOf(payment).fate === 'ours' ? left : 0) - original + refunded;
    });
    return nets.reduce((sum, net) => sum + Math.round(net * 100), 0);
  }

  private moneyOf(payment: Payment): Money {
    const { status, date_approved: approvedAt, transaction_amount: pesos } = payment;
    const chargeback = status === 'charged_back' ? payment.status_detail : null;
    const isKept = ['approved', 'in_mediation'].includes(status) || chargeback === 'reimbursed';
    const whole = [pesos, pesos - PARTIAL_REFUND].map((each) => Math.round(each * 100));
    return {
      payerId: this.payers.get(payment.external_reference ?? '') ?? 'nobody',
      amounts:
        payment.currency_id === 'ARS'
          ? whole.slice(0, payment.transaction_amount_refunded > 0 ? 2 : 1)
          : [],
      days: approvedAt ? [dayInBuenosAires(approvedAt)] : [],
      fate: isKept ? 'ours' : chargeback === 'in_process' ? 'contested' : 'gone',
    };
  }
}

/** In pesos. A payment is partly refunded at most once. */
export const PARTIAL_REFUND = 1000;
