export type MemberMail = {
  template: 'email-changed';
  memberId: string;
  reader: 'previous' | 'current';
};

export const memberMailNames: Record<MemberMail['template'], string> = {
  'email-changed': 'Cambio de correo',
};
