interface AboutRefund {
  memberId: string;
  payoutId: string;
}

export type PayoutMail =
  | ({ template: 'refund-account-wanted'; wasRejected?: true } & AboutRefund)
  /** `ending` is the CBU's last digits, so that each change is told even if another follows at once. */
  | ({ template: 'refund-account-set'; ending: string } & AboutRefund)
  /** `attempt` counts the payments undone before this one. */
  | ({ template: 'refund-paid'; attempt: number } & AboutRefund)
  | ({ template: 'refund-undone'; attempt: number } & AboutRefund);

export const payoutMailNames: Record<PayoutMail['template'], string> = {
  'refund-account-wanted': 'Pedido de una cuenta para un reintegro',
  'refund-account-set': 'Cuenta para un reintegro registrada',
  'refund-paid': 'Reintegro transferido',
  'refund-undone': 'Reintegro que volvió a quedar pendiente',
};
