import {
  goesBackToCard,
  isBeingRefunded,
  isChargeback,
  isForeign,
  mayBeTransferredBack,
  mayGoBackByBank,
  type HeldPayment,
} from '@cobijo/domain/billing/held-payments/records';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { formatMoney } from '@cobijo/domain/shared/money';

export interface Decision {
  action: OperationInput<'settleHeldPayment'>['action'];
  byBank?: true;
  /** It only decides that the money goes back, which makes it a payout. */
  isForLater?: true;
  label: string;
  /** What it does, for the admin to read before confirming. */
  effect: string;
  done: string;
}

export const heldAmount = (held: HeldPayment) =>
  isForeign(held)
    ? `${formatMoney(held.amount).replace('$', '').trim()} en otra moneda`
    : formatMoney(held.amount);

function credit({ isCredited, reason }: HeldPayment): Decision {
  if (isCredited) {
    return {
      action: 'credit',
      label: 'Mantener la cobertura',
      effect: 'Este pago ya da cobertura. Todo queda como está y el caso se cierra.',
      done: 'Se mantiene la cobertura',
    };
  }
  return {
    action: 'credit',
    label: 'Acreditar',
    effect:
      reason === 'chargeback'
        ? 'Si ganamos el contracargo, se acredita solo. Hágalo usted únicamente si ya vio que el dinero volvió.'
        : 'Cuenta desde el día del pago, y el titular recibe el comprobante por correo.',
    done: 'Pago acreditado',
  };
}

const REFUNDED_BY_BANK: Decision = {
  action: 'refund',
  byBank: true,
  label: 'Ya lo devolví por el banco',
  effect: 'Esto no mueve dinero: solo registra una devolución que usted ya hizo en el banco.',
  done: 'Devolución registrada',
};

const RETURN_BY_TRANSFER: Decision = {
  action: 'refund',
  isForLater: true,
  label: 'Devolver por transferencia',
  effect: 'Queda por pagar en Egresos. Si es de un titular, le pedimos una cuenta.',
  done: 'Quedó por pagar en Egresos',
};

function refund(held: HeldPayment): Decision {
  const { isCredited, cardRefund } = held;
  if (!goesBackToCard(held)) return REFUNDED_BY_BANK;
  const loss = isCredited ? ' El titular pierde los meses que este pago cubría.' : '';
  return {
    action: 'refund',
    label: cardRefund ? 'Reintentar en Mercado Pago' : 'Devolver',
    effect: `Mercado Pago le devuelve el dinero a quien pagó. No se puede deshacer.${loss}`,
    done: 'Pago devuelto',
  };
}

const LOSE_CHARGEBACK: Decision = {
  action: 'refund',
  label: 'Dar por perdido',
  effect:
    'Para un contracargo que al final ganó quien pagó. El titular pierde los meses que cubría.',
  done: 'Pago revertido',
};

const DISMISS: Decision = {
  action: 'dismiss',
  label: 'Cerrar el caso',
  effect:
    'Para dinero que se resolvió de otra manera. No acredita ni devuelve nada. Si un titular esperaba ese dinero, se le avisa del cierre.',
  done: 'Caso cerrado',
};

const dismissOvercharge = ({ amount }: HeldPayment): Decision => ({
  ...DISMISS,
  effect:
    `Atención: al titular le prometimos devolverle ${formatMoney(amount)}. ` +
    'Cerrar el caso no devuelve nada, y le avisa que se cerró sin esa devolución. ' +
    'Ciérrelo solo si ya lo resolvió con el titular de otra manera.',
});

const KEEP_LOWER_PRICE: Decision = {
  action: 'credit',
  label: 'No cobrar la diferencia',
  effect: 'El mes queda pago con lo que se debitó, y el caso se cierra.',
  done: 'Caso cerrado',
};

const CLOSE_RETURNED_TWICE: Decision = {
  ...DISMISS,
  effect:
    'Ciérrelo cuando el titular haya reintegrado la diferencia, o si decide no reclamarla. No mueve dinero.',
};

const CLOSE_WON_AFTER_REPAYMENT: Decision = {
  ...DISMISS,
  effect:
    'Ciérrelo cuando le haya devuelto lo que reintegró, o si nunca lo reintegró. No mueve dinero.',
};

const CLOSE_OWN_PAYMENT: Decision = {
  ...DISMISS,
  effect: 'Cerrar el caso no quita la cobertura. Para eso, anule el pago en la ficha del titular.',
};

/** What the server would accept for a held payment. */
export function decisionsFor(held: HeldPayment): Decision[] {
  if (isBeingRefunded(held)) return [refund(held)];
  if (held.reason === 'overcharged') return [refund(held), dismissOvercharge(held)];
  if (held.reason === 'own-payment') return [CLOSE_OWN_PAYMENT];
  if (held.reason === 'returned-twice') return [CLOSE_RETURNED_TWICE];
  if (held.reason === 'won-after-repayment') return [CLOSE_WON_AFTER_REPAYMENT];
  if (held.reason === 'undercharged') return [KEEP_LOWER_PRICE, DISMISS];
  return [
    ...(isForeign(held) && !held.isCredited ? [] : [credit(held)]),
    ...(mayBeTransferredBack(held) && !held.payoutId ? [RETURN_BY_TRANSFER] : []),
    ...(mayGoBackByBank(held) ? [REFUNDED_BY_BANK] : []),
    ...(isChargeback(held) ? [] : [refund(held)]),
    ...(isChargeback(held) && held.isCredited ? [LOSE_CHARGEBACK] : []),
    DISMISS,
  ];
}
