import type { PaymentChannel } from '../../billing/ledger/records';
import type { Day, Instant } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { formatMoney, type Centavos } from '../../shared/money';
import { namingHolder, type ClientContact } from '../client-contact';
import type { CashMovement, ProducerBalance } from './records';

type Cash = Pick<ProducerBalance, 'cashCeiling' | 'cashHeld'>;

const CASH_NOT_ALLOWED = 'Su cuenta no está habilitada para cobrar en efectivo.';

export const roomForCash = ({ cashCeiling, cashHeld }: Cash): Centavos =>
  cashCeiling === null ? 0 : Math.max(cashCeiling - cashHeld, 0);

/** Why a producer may not take this much more, or null when they may. */
export function ceilingProblem(cash: Cash, amount: Centavos): string | null {
  const { cashCeiling, cashHeld } = cash;
  if (cashCeiling === null) return CASH_NOT_ALLOWED;
  if (amount <= roomForCash(cash)) return null;
  const exceeds = `Este cobro de ${formatMoney(amount)} supera su tope de ${formatMoney(cashCeiling)}`;
  return amount > cashCeiling
    ? `${exceeds}. Su cliente puede pagar desde su cuenta.`
    : `${exceeds}, porque ya tiene ${formatMoney(cashHeld)} sin rendir. Rinda al menos ${formatMoney(cashHeld + amount - cashCeiling)}, o pida a su cliente que pague desde su cuenta.`;
}

/**
 * What they hold, and also what the last closing set off if the money crossed with that closing:
 * it came by the bank, which gives no change, or it was already here and not yet recorded.
 */
export function mostToHandIn(
  { cashHeld, lastSetOff }: Pick<ProducerBalance, 'cashHeld' | 'lastSetOff'>,
  channel: PaymentChannel,
  receivedOn: Day,
): Centavos {
  const hasCrossed = lastSetOff && (channel === 'bank' || receivedOn <= lastSetOff.on);
  return Math.max(cashHeld + (hasCrossed ? lastSetOff.amount : 0), 0);
}

/** 0003-00000012: the producer's book, then the receipt within it. */
export const nextReceiptNumber = ({ receiptBook, receiptsGiven }: ProducerBalance) =>
  `${String(receiptBook).padStart(4, '0')}-${String(receiptsGiven + 1).padStart(8, '0')}`;

export const receiptIdOf = (receiptNumber: string) => `receipt-${receiptNumber}`;

export const undoingIdOf = (movementId: string) => `${movementId}-undone`;

export function withCashMoved(
  balance: ProducerBalance,
  amount: Centavos,
  at: Instant,
): ProducerBalance {
  const cashHeld = balance.cashHeld + amount;
  return {
    ...balance,
    cashHeld,
    cashMovements: balance.cashMovements + 1,
    holdsCashSince: cashHeld > 0 ? (balance.holdsCashSince ?? at) : null,
  };
}

export function describeMovement(movement: CashMovement): string {
  const { kind, amount, receipt, channel, statementTitle = '' } = movement;
  const number = receipt?.number ?? '';
  return {
    taken: `Recibo ${number}`,
    annulled: `Anulación del recibo ${number}`,
    'handed-in': channel === 'bank' ? 'Rendido por el banco' : 'Rendido en efectivo',
    'hand-in-undone': 'Rendición anulada',
    'set-off': `${amount < 0 ? 'Compensado' : 'Devuelto'}: ${statementTitle}`,
  }[kind];
}

interface ReceiptFacts {
  contact: ClientContact;
  producerName: string;
  brand: string;
  receiptNumber: string;
  amount: Centavos;
  paidOn: Day;
}

/** For WhatsApp. A phone may be shared, so it names neither the plan nor the policy. */
export const receiptText = (facts: ReceiptFacts) =>
  namingHolder(
    facts.contact,
    [
      `Hola, ${facts.contact.name}. Le escribe ${facts.producerName}, de ${facts.brand}.`,
      `Recibo ${facts.receiptNumber}: recibí ${formatMoney(facts.amount)} en efectivo el ${formatDay(facts.paidOn)}.`,
      'Su pago ya está registrado, y puede descargar el comprobante en su cuenta.',
    ].join('\n'),
  );
