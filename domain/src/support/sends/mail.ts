export type SendMail = { template: 'payment-link'; memberId: string };

export const sendMailNames: Record<SendMail['template'], string> = {
  'payment-link': 'Enlace de pago',
};
