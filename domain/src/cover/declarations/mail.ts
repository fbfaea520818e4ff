export type DeclarationMail = { template: 'declaration-requested'; memberId: string };

export const declarationMailNames: Record<DeclarationMail['template'], string> = {
  'declaration-requested': 'Pedido de declaración jurada',
};
