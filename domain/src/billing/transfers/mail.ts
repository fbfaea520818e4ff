export type TransferMail =
  | {
      template: 'transfer-reported';
      memberId: string;
      transferId: string;
      reader: 'buyer' | 'company';
    }
  | { template: 'transfer-rejected'; memberId: string; transferId: string; revision: number };

export const transferMailNames: Record<TransferMail['template'], string> = {
  'transfer-reported': 'Transferencia informada',
  'transfer-rejected': 'Transferencia rechazada',
};
