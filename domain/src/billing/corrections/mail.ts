export type CorrectionMail = {
  template: 'cover-dates-changed';
  memberId: string;
  paymentId: string;
};

export const correctionMailNames: Record<CorrectionMail['template'], string> = {
  'cover-dates-changed': 'Cambio de fechas de la cobertura',
};
