import type { Day } from '../../shared/calendar/days';

export type RelativeTemplate =
  | 'relative-requested'
  | 'relative-approved'
  | 'relative-rejected'
  | 'relative-removed';

export type FamilyMail =
  | { template: RelativeTemplate; memberId: string; relativeId: string }
  | { template: 'child-ageing-out'; memberId: string; endsOn: Day };

export const familyMailNames: Record<FamilyMail['template'], string> = {
  'relative-requested': 'Alta de familiar pedida',
  'relative-approved': 'Alta de familiar aprobada',
  'relative-rejected': 'Alta de familiar rechazada',
  'relative-removed': 'Baja de familiar',
  'child-ageing-out': 'Aviso de límite de edad de un hijo',
};
