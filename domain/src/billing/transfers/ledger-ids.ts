import type { Transfer } from './records';

/** The ledger id of its latest approval. One undone and given again is a new entry. */
export const paymentIdOf = ({ id, approvals }: Transfer) => `transfer-${id}-${approvals}`;

/** The transfer behind a ledger id, if it is a transfer's. */
export const transferIdOf = (paymentId: string) => /^transfer-(.+)-\d+$/.exec(paymentId)?.[1];
