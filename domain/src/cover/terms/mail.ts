import type { Reminder } from './reminders';

export type TermMail =
  | {
      template: 'welcome';
      memberId: string;
      termId: number;
      reader: 'buyer' | 'company' | 'producer';
    }
  | ({ template: 'reminder'; memberId: string } & Reminder);

export const termMailNames: Record<TermMail['template'], string> = {
  welcome: 'Bienvenida',
  reminder: 'Aviso sobre la cuota',
};
