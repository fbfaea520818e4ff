// How a reviewer and the insurer read a claim's money.
import { formatDay } from '../../shared/calendar/format';
import { cbuKind } from '../../shared/identifiers/cbu';
import { formatCuil } from '../../shared/identifiers/cuil';
import { APPROVAL_NAMES, dayCount, PAYEE_CAPACITIES } from './labels';
import type { Instalment, Payee } from './records';

export function describeInstalment({ days, dueOn, payment }: Instalment): string {
  const paid = payment?.paidBy === 'insurer' ? 'Pagado por la aseguradora' : 'Pagado';
  return [
    days.length > 0 && `Por ${dayCount(days.length)}`,
    payment ? `${paid} el ${formatDay(payment.paidOn)}` : `A pagar hasta el ${formatDay(dueOn)}`,
    payment?.reference && `Referencia ${payment.reference}`,
  ]
    .filter(Boolean)
    .join('. ');
}

export const describePayee = (payee: Payee): [label: string, value: string][] => [
  ['Quién cobra', PAYEE_CAPACITIES[payee.capacity]],
  ['Titular de la cuenta', payee.holderName],
  [payee.capacity === 'facility' ? 'CUIT' : 'CUIL', formatCuil(payee.taxId)],
  [cbuKind(payee.cbu), payee.cbu],
  ['Estado de la cuenta', APPROVAL_NAMES[payee.approval]],
];
