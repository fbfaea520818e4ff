export type PriceMail =
  | { template: 'price-notice'; memberId: string; key: string }
  | { template: 'overcharged'; memberId: string; paymentId: string };

export const priceMailNames: Record<PriceMail['template'], string> = {
  'price-notice': 'Aviso de precio nuevo',
  overcharged: 'Diferencia de precio a devolver',
};
