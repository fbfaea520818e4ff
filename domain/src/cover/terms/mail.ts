import type { Day } from '../../shared/calendar/days';
import type { Reminder } from './reminders';

export type TermMail =
  | {
      template: 'welcome';
      memberId: string;
      termId: number;
      reader: 'buyer' | 'company' | 'producer';
    }
  | { template: 'term-ended'; memberId: string; termId: number; endsOn: Day; hadDebit: boolean }
  | {
      template: 'ending-revoked';
      memberId: string;
      termId: number;
      endsOn: Day;
      wasMistake?: boolean;
    }
  | ({ template: 'reminder'; memberId: string } & Reminder);

export const termMailNames: Record<TermMail['template'], string> = {
  welcome: 'Bienvenida',
  'term-ended': 'Aviso de baja',
  'ending-revoked': 'Baja dejada sin efecto',
  reminder: 'Aviso sobre la cuota',
};
