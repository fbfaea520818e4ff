export type TransferMail =
  | {
      template: 'transfer-reported';
      memberId: string;
      transferId: string;
      reader: 'buyer' | 'company';
    }
  | { template: 'transfer-rejected'; memberId: string; transferId: string; revision: number }
  /** It had been approved, and is pending again. */
  | { template: 'transfer-reopened'; memberId: string; transferId: string; revision: number };

export const transferMailNames: Record<TransferMail['template'], string> = {
  'transfer-reported': 'Transferencia informada',
  'transfer-rejected': 'Transferencia rechazada',
  'transfer-reopened': 'Transferencia de nuevo en revisión',
};
