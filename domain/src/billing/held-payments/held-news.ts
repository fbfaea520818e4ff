import { formatDay } from '../../shared/calendar/format';
import { formatMoney } from '../../shared/money';
import type { HoldReason } from '../ledger/hold-reasons';
import type { MemberNews } from '../ledger/member-news';
import { goesBackToCard, isChargeback, isForeign, type HeldPayment } from './records';

const CHECKING_DETAILS = 'necesitamos revisar algunos datos antes de acreditarlo';

/** Why, in words for the member. Whoever typed a CUIL may not be its owner, so a clash is left out. */
const WHY: Partial<Record<HoldReason, string>> = {
  'wrong-amount': 'su importe no coincide con el que correspondía pagar',
  'order-expired': 'la orden de pago ya había vencido ese día',
  'order-replaced': 'corresponde a una orden de pago que ya no estaba vigente',
  'order-paid': 'esa orden ya estaba paga, así que es un segundo pago',
  'term-ended': 'su póliza ya había terminado o tenía fecha de baja',
  'no-declaration': 'faltaba su declaración jurada',
  'wrong-currency': 'no se hizo en pesos',
  'partial-refund': 'es lo que queda de un pago que se devolvió en parte',
  'chargeback-won':
    'el banco resolvió que el pago es válido, y hay que revisar a qué cuotas corresponde',
  dispute: 'hay un reclamo abierto en Mercado Pago',
};

/** Money that we have and that gives no cover. A chargeback's is gone, and credited money counts. */
export const isUncreditedMoney = (held: HeldPayment) => !held.isCredited && !isChargeback(held);

const named = (held: HeldPayment) =>
  `pago ${isForeign(held) ? 'en otra moneda' : `de ${formatMoney(held.amount)}`} del ${formatDay(held.paidOn)}`;

function nextStep(held: HeldPayment): string {
  if (held.payoutId) return 'Se lo vamos a devolver por transferencia, y le avisaremos por correo.';
  if (isForeign(held)) return 'Administración lo va a devolver, y le avisaremos por correo.';
  const decision = 'Administración lo va a acreditar o devolver, y le avisaremos por correo.';
  return held.reason === 'no-declaration'
    ? `Si todavía no la entregó, hágalo desde su cuenta. ${decision}`
    : decision;
}

/** The promise to return an overcharge, for as long as it is still to be kept. */
export function overchargeNews({
  reason,
  status,
  amount,
  paidOn,
  payoutId,
}: HeldPayment): MemberNews | null {
  if (reason !== 'overcharged' || status !== 'open') return null;
  return {
    title: `Vamos a devolverle ${formatMoney(amount)}`,
    paragraphs: [
      `El precio de su plan bajó, y su pago del ${formatDay(paidOn)} se hizo con el precio anterior. El pago ya cuenta para su cobertura.`,
      payoutId
        ? 'Le devolveremos la diferencia por transferencia, a la cuenta que nos indique en Pagos.'
        : 'Le devolveremos la diferencia por transferencia. Necesitamos el CBU o CVU de una cuenta a su nombre.',
    ],
  };
}

/** What a member is told of held money as it now stands. Once credited, its receipt tells them. */
export function heldNews(held: HeldPayment): MemberNews | null {
  if (held.reason === 'overcharged' && held.status === 'refunded') {
    const returned = `Devolvimos los ${formatMoney(held.amount + (held.refundedBefore ?? 0))} que pagó de más el ${formatDay(held.paidOn)}.`;
    return {
      title: 'Le devolvimos la diferencia',
      paragraphs: [returned, 'Su cobertura no cambia.'],
    };
  }
  if (held.reason === 'overcharged' && held.status === 'dismissed') {
    return {
      title: 'Cerramos el caso de la diferencia de precio',
      paragraphs: [
        `Le habíamos avisado que le devolveríamos ${formatMoney(held.amount)} de su pago del ` +
          `${formatDay(held.paidOn)}. Administración cerró el caso sin registrar esa ` +
          'devolución, y ya no figura pendiente.',
        'Su cobertura no cambia.',
      ],
    };
  }
  if (!isUncreditedMoney(held)) return null;
  if (held.isTakenByBank) {
    return {
      title: 'Su pago retenido fue desconocido',
      paragraphs: [
        `Su ${named(held)} fue desconocido ante el banco de la tarjeta (un contracargo), y ya no figura retenido.`,
        'No se había acreditado, así que su cobertura no cambia.',
      ],
    };
  }
  switch (held.status) {
    case 'open':
      return {
        title: 'Recibimos su dinero, pero todavía no está acreditado',
        paragraphs: [
          `Su ${named(held)} quedó retenido porque ${WHY[held.reason] ?? CHECKING_DETAILS}.`,
          `${nextStep(held)} Mientras tanto, este pago no da cobertura.`,
        ],
      };
    case 'refunded':
      return {
        title: 'Se devolvió su pago retenido',
        paragraphs: [
          goesBackToCard(held) && !held.isReturnedByBank
            ? `Su ${named(held)} vuelve al medio con el que se pagó. En una tarjeta, puede aparecer recién en el próximo resumen.`
            : `Devolvimos por el banco su ${named(held)}.`,
          'No se había acreditado, así que su cobertura no cambia.',
        ],
      };
    case 'dismissed':
      return {
        title: 'Cerramos la revisión de un pago',
        paragraphs: [
          `El ${named(held)} ya no figura retenido: administración lo resolvió de otra manera.`,
          'Este cierre no cambia su cobertura.',
        ],
      };
    case 'credited':
      return null;
  }
}
