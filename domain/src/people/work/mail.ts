import type { Day } from '../../shared/calendar/days';

export type WorkMail = { template: 'work-due'; uid: string; day: Day };

export const workMailNames: Record<WorkMail['template'], string> = {
  'work-due': 'Vencimientos del día, para el equipo',
};
