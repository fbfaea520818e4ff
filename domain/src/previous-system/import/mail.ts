export type ImportMail = { template: 'invitation'; memberId: string };

export const importMailNames: Record<ImportMail['template'], string> = {
  invitation: 'Invitación al nuevo sitio',
};
