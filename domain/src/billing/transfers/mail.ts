export type TransferMail =
  | {
      template: 'transfer-reported';
      memberId: string;
      transferId: string;
      reader: 'buyer' | 'company';
    }
  | { template: 'transfer-rejected'; memberId: string; transferId: string; revision: number }
  /** To the company. */
  | { template: 'transfer-reference-reused'; memberId: string; transferId: string }
  /** It had been approved, and is pending again. */
  | { template: 'transfer-reopened'; memberId: string; transferId: string; revision: number };

export const transferMailNames: Record<TransferMail['template'], string> = {
  'transfer-reported': 'Transferencia informada',
  'transfer-rejected': 'Transferencia rechazada',
  'transfer-reference-reused': 'Referencia bancaria repetida',
  'transfer-reopened': 'Transferencia de nuevo en revisión',
};
