import type { Centavos } from '../money';
import { readMoney } from '../read-money';

/** Why a typed amount is not acceptable. It is held against `total` when that is known. */
export function amountProblem(typed: string, total?: Centavos): string | null {
  const reading = readMoney(typed);
  if (reading.ok) {
    return total === undefined || reading.value === total
      ? null
      : 'El monto no coincide con el plan adquirido';
  }
  return reading.error === 'ambiguous'
    ? 'Use punto para los miles y coma para los centavos, como 49.000,00'
    : 'Escriba el monto en números, como 49.000 o 49.000,00';
}
