/** The id of a Mercado Pago payment in our ledger, and among the held payments. */
export const ledgerIdOf = (providerPaymentId: string) => `mp-${providerPaymentId}`;

/** Won back from the bank, a charged-back payment is new money under an id of its own. */
export const chargebackIdOf = (ledgerId: string) => `${ledgerId}-chargeback`;

/** Mercado Pago's id of a ledger entry. Neither a transfer nor a chargeback won back has one. */
export const providerIdOf = (ledgerId: string) => /^mp-(\d+)$/.exec(ledgerId)?.[1];
