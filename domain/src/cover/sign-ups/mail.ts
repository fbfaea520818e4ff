export interface SignUpMail {
  template: 'sign-up-reminder';
  memberId: string;
  isLast: boolean;
}

export const signUpMailNames: Record<SignUpMail['template'], string> = {
  'sign-up-reminder': 'Recordatorio de una compra sin terminar',
};
