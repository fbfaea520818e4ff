import { recordId } from '../../shared/audit/details';
import { auditEvent, impersonal } from '../../shared/audit/event';

const review = { reviewId: recordId };

/** All staff read these, so they give the step's position and never say what it was. */
const step = { ...review, step: impersonal<number>() };

export const underwritingEvents = {
  'entry-review-read': auditEvent('Revisión de ingreso consultada', review),
  'entry-review-decided': auditEvent('Revisión de ingreso: decisión registrada', step),
  'entry-review-answered': auditEvent('Revisión de ingreso: respuesta del titular', step),
  'evidence-read': auditEvent('Archivo de salud consultado', { ...review, noteId: recordId }),
};
