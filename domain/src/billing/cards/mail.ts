export type CardMail =
  | { template: 'debit-failed'; memberId: string; subscriptionId: string; detail: string }
  | { template: 'debit-stopped'; memberId: string; subscriptionId: string };

export const cardMailNames: Record<CardMail['template'], string> = {
  'debit-failed': 'Débito rechazado',
  'debit-stopped': 'Débito detenido',
};
