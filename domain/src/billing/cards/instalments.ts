/** One month's charge of an automatic debit, as Mercado Pago reports it. */
export interface Instalment {
  id: string;
  subscriptionId: string;
  status: string;
  payment: { id: string; status: string; detail: string } | null;
}

/** The provider is charging it now, or will try again after a decline. */
export const isBeingCharged = ({ status }: Instalment) =>
  ['recycling', 'waiting for gateway'].includes(status);

/** The latest instalment, if it was declined for good. `processed` only means no more tries. */
export function finalDeclineOf(instalments: Instalment[]): Instalment | null {
  const last = instalments
    .filter(({ payment }) => payment)
    .sort((a, b) => Number(a.id) - Number(b.id))
    .at(-1);
  return last?.status === 'processed' && last.payment?.status === 'rejected' ? last : null;
}
