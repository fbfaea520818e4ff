import { recordId } from '../../shared/audit/details';
import { auditEvent, impersonal } from '../../shared/audit/event';
import type { StepKind } from './records';

const about = { claimId: recordId, number: impersonal((number: string) => number) };

// All staff read these, so steps that only some benefits have are logged under a common name.
export const claimEvents = {
  'claim-reported': auditEvent('Siniestro denunciado', about),
  'claim-updated': auditEvent('Siniestro actualizado', about),
  'claim-proof-requested': auditEvent('Documentación pedida para un siniestro', about),
  'claim-accepted': auditEvent('Siniestro aceptado', about),
  'claim-accepted-by-silence': auditEvent('Siniestro aceptado por silencio', about),
  'claim-rejected': auditEvent('Siniestro rechazado', about),
  'claim-withdrawn': auditEvent('Denuncia de siniestro retirada', about),
  'claim-payee-changed': auditEvent('Cuenta para el cobro de un siniestro informada', about),
  'claim-payee-reviewed': auditEvent('Cuenta para el cobro de un siniestro revisada', about),
  'claim-payment-cancelled': auditEvent('Pago de un siniestro anulado', about),
  'claim-flagged': auditEvent('Siniestro marcado para revisar', about),
  'claim-flag-resolved': auditEvent('Marca de un siniestro revisada', about),
  'claim-shared': auditEvent('Estado de un siniestro compartido con el productor', about),
  'claim-unshared': auditEvent('Estado de un siniestro oculto al productor', about),
  'claim-read': auditEvent('Siniestro consultado', about),
  'claim-file-removed': auditEvent('Documento de un siniestro quitado', about),
  'claim-dossier-read': auditEvent('Legajo de un siniestro descargado', about),
  'claim-file-read': auditEvent('Documento de un siniestro consultado', about),
};

export const STEP_EVENTS: Record<StepKind, keyof typeof claimEvents | null> = {
  reported: 'claim-reported',
  'proof-requested': 'claim-proof-requested',
  'proof-arrived': 'claim-updated',
  answered: 'claim-updated',
  discharged: 'claim-updated',
  corrected: 'claim-updated',
  accepted: 'claim-accepted',
  'accepted-by-silence': 'claim-accepted-by-silence',
  'amount-set': 'claim-accepted',
  closed: 'claim-updated',
  rejected: 'claim-rejected',
  'second-look-asked': 'claim-updated',
  'second-look-upheld': 'claim-updated',
  withdrawn: 'claim-withdrawn',
  'payee-given': 'claim-payee-changed',
  'payee-approved': 'claim-payee-reviewed',
  'payee-refused': 'claim-payee-reviewed',
  'payment-cancelled': 'claim-payment-cancelled',
  'document-removed': 'claim-file-removed',
  // The payout logs these.
  paid: null,
  'payment-undone': null,
};
