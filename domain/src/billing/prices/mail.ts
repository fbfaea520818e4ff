export type PriceMail = { template: 'price-notice'; memberId: string; key: string };

export const priceMailNames: Record<PriceMail['template'], string> = {
  'price-notice': 'Aviso de precio nuevo',
};
