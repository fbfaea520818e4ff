import type { RequestStatus } from './records';

export type RequestMail =
  /** For an address that is no member's. */
  | { template: 'request-received'; requestId: string }
  | { template: 'request-to-confirm'; memberId: string; requestId: string }
  | { template: 'request-update'; memberId: string; requestId: string; status: RequestStatus }
  | { template: 'request-for-admin'; memberId: string; requestId: string }
  | { template: 'account-erased'; requestId: string; reader?: 'carer' };

export const requestMailNames: Record<RequestMail['template'], string> = {
  'request-received': 'Código de una solicitud',
  'request-to-confirm': 'Solicitud por confirmar',
  'request-update': 'Novedad de una solicitud',
  'request-for-admin': 'Solicitud para administración',
  'account-erased': 'Datos eliminados',
};
