export type PriceMail =
  /** One with no `termId` was queued by release 1.0.0, which counted its days from then. */
  | { template: 'price-notice'; memberId: string; key: string; termId?: number }
  | { template: 'overcharged'; memberId: string; paymentId: string };

export const priceMailNames: Record<PriceMail['template'], string> = {
  'price-notice': 'Aviso de precio nuevo',
  overcharged: 'Diferencia de precio a devolver',
};
