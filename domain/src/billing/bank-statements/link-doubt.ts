import type { PastPayment } from './past-payments';

/**
 * Why a credit is not linked to an earlier payment without a person's word. A wrong link credits
 * nothing, so the member would lose the money.
 */
export function linkDoubt({ arrival }: PastPayment, isAnotherOpen: boolean): string | null {
  if (isAnotherOpen) return 'También tiene un pago abierto: puede ser dinero nuevo.';
  return arrival === 'unknown' ? 'No consta si ese pago llegó por el banco o en efectivo.' : null;
}
