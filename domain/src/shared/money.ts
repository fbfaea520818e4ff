import type { Unit } from './unit';

/** Argentine pesos, as a whole number of centavos. */
export type Centavos = number & Unit<'centavos'>;

/** A share of an amount, in hundredths of a percent. */
export type Rate = number & Unit<'rate'>;

export const pesos = (amount: number & Unit<'pesos'>): Centavos => Math.round(amount * 100);

export const sumOf = (amounts: readonly Centavos[]): Centavos =>
  amounts.reduce((sum, each) => sum + each, 0);

/** `$ 49.000`, or `$ 49.000,50` when there are centavos. The space does not break. */
export function formatMoney(amount: Centavos): string {
  const size = Math.abs(amount);
  const whole = String(Math.trunc(size / 100)).replace(/\B(?=(\d{3})+$)/g, '.');
  const cents = size % 100 === 0 ? '' : `,${String(size % 100).padStart(2, '0')}`;
  return `${amount < 0 ? '-' : ''}$\u00a0${whole}${cents}`;
}
