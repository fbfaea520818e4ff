import { sumOf, type Centavos } from '../../shared/money';
import type { LedgerEntry } from '../ledger/records';

export const ACCOUNT_NAMES = {
  bank: 'Banco',
  mercadopago: 'Mercado Pago',
  till: 'Caja',
  'producer-cash': 'Efectivo en manos de productores',
  /** A recorded payment that does not say whether it came in cash or through the bank. */
  unstated: 'Cobros sin medio indicado',

  premiums: 'Premios cobrados',
  refunds: 'Devoluciones y contracargos',
  fees: 'Comisiones de Mercado Pago',
  commissions: 'Comisiones de productores',
  claims: 'Siniestros pagados',
  'claims-by-insurer': 'Siniestros que pagó la aseguradora',
  'claims-recovered': 'Siniestros descontados a la aseguradora',
  'insurer-share': 'Parte de la aseguradora',

  held: 'Pagos retenidos',
  'refunds-owed': 'Reintegros por pagar',
  'refunds-bounced': 'Reintegros por volver a enviar',
  'producers-owed': 'Comisiones por pagar',
  'insurer-owed': 'Rendiciones por pagar',
  /** Money that we have and nobody claims (a credit), or that left twice or never came (a debit). */
  differences: 'Diferencias sin aplicar',
  'before-journal': 'Pagado antes del libro diario',
} as const;
export type Account = keyof typeof ACCOUNT_NAMES;
export const ACCOUNTS = Object.keys(ACCOUNT_NAMES) as readonly Account[];

export type CashAccount = 'bank' | 'mercadopago' | 'till' | 'producer-cash' | 'unstated';

/** Debits less credits, by account. An account that is absent has none. */
export type Balances = Partial<Record<Account, Centavos>>;

export const debitIn = (balances: Balances | undefined, ...accounts: Account[]): Centavos =>
  sumOf(accounts.map((account) => balances?.[account] ?? 0));

export const creditIn = (balances: Balances | undefined, ...accounts: Account[]): Centavos =>
  0 - debitIn(balances, ...accounts);

/** Premiums, less all that went back of them or is owed back. */
export const takingsOf = (balances?: Balances) => creditIn(balances, 'premiums', 'refunds');

/** The claims that we paid on the insurer's behalf. */
export const claimsPaidByUs = (balances?: Balances) =>
  debitIn(balances, 'claims', 'claims-by-insurer');

export function addBalances(...all: (Balances | undefined)[]): Balances {
  const sums = ACCOUNTS.map((account): [Account, Centavos] => [
    account,
    sumOf(all.map((each) => debitIn(each, account))),
  ]);
  return Object.fromEntries(sums.filter(([, sum]) => sum !== 0));
}

/** Where a payment's money arrived. */
export function cashAccountOf({
  method,
  channel,
  collectedBy,
}: Pick<LedgerEntry, 'method' | 'channel' | 'collectedBy'>): CashAccount {
  if (method === 'card' || method === 'debit') return 'mercadopago';
  if (collectedBy) return 'producer-cash';
  if (method === 'transfer' || channel === 'bank') return 'bank';
  return channel === 'cash' ? 'till' : 'unstated';
}
