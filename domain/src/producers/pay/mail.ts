interface AboutStatement {
  producerId: string;
  statementId: string;
}

export type ProducerPayMail =
  | { template: 'producer-account-changed'; producerId: string; ending: string; isByStaff: boolean }
  | { template: 'producer-cash-moved'; producerId: string; movementId: string }
  | ({ template: 'statement-issued' } & AboutStatement)
  | ({ template: 'statement-paid' } & AboutStatement)
  | ({ template: 'statement-unpaid'; isBounce: boolean } & AboutStatement);

export const producerPayMailNames: Record<ProducerPayMail['template'], string> = {
  'producer-account-changed': 'Cuenta de cobro de un productor',
  'producer-cash-moved': 'Efectivo de un productor',
  'statement-issued': 'Liquidación de comisiones',
  'statement-paid': 'Comisiones pagadas',
  'statement-unpaid': 'Pago de comisiones sin efecto',
};
