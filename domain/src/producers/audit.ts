import { month, note, recordId } from '../shared/audit/details';
import { auditEvent, impersonal, optional, personal } from '../shared/audit/event';
import type { Rate } from '../shared/money';
import { formatRate } from '../shared/rate';

const agent = personal((name) => `Productor: ${name}`);
export const aboutProducer = { producerId: recordId, agent };
const rate = impersonal((rate: Rate) => `Comisión: ${formatRate(rate)}`);
const enrolled = impersonal((count: number) => `Titulares: ${count}`);
const newProducer = personal((name: string | null) => `Ahora: ${name || 'sin productor'}`);

export const producerEvents = {
  'producer-registered': auditEvent('Solicitud de productor', aboutProducer),
  'producer-approved': auditEvent('Productor aprobado', { ...aboutProducer, rate }),
  'producer-rejected': auditEvent('Productor rechazado', { ...aboutProducer, note }),
  'producer-suspended': auditEvent('Productor suspendido', { ...aboutProducer, note }),
  'producer-admitted': auditEvent('Productor con el correo confirmado', aboutProducer),
  'producer-email-changed': auditEvent('Correo de un productor cambiado', {
    ...aboutProducer,
    previousEmail: personal((email) => `Antes: ${email}`),
    email: personal((email) => `Correo: ${email}`),
    note,
  }),
  'commission-rate-set': auditEvent('Comisión cambiada', {
    ...aboutProducer,
    previousRate: impersonal((rate: Rate) => `Antes: ${formatRate(rate)}`),
    rate,
  }),
  'portfolio-move-begun': auditEvent('Traspaso de cartera iniciado', {
    ...aboutProducer,
    producer: newProducer,
    enrolled,
    note,
  }),
  'portfolio-moved': auditEvent('Traspaso de cartera terminado', {
    ...aboutProducer,
    producer: newProducer,
  }),
  'portfolio-exported': auditEvent('Cartera exportada', { ...aboutProducer, enrolled }),
  /** The summary of all producers names none. */
  'commissions-exported': auditEvent('Comisiones exportadas', {
    producerId: optional(recordId),
    agent: optional(agent),
    month,
  }),
  'producer-changed': auditEvent('Productor cambiado', {
    previousProducerId: impersonal<string | null>(),
    previousProducer: personal((name: string | null) => `Antes: ${name || 'sin productor'}`),
    producerId: impersonal<string | null>(),
    producer: newProducer,
    note,
  }),
};
