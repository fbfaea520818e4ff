import type { Centavos } from '../money';

/** -4900,50: a number to a spreadsheet in Argentina. */
export const moneyCell = (amount: Centavos) => (amount / 100).toFixed(2).replace('.', ',');
