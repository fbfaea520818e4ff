import { withStep } from '../membership/timeline';
import type { Day } from '../shared/calendar/days';
import type { Rate } from '../shared/money';
import { invalidField, Refusal } from '../shared/refusal';
import type { Producer, ProducerStatus } from './records';

export const PRODUCER_STATUS_NAMES: Record<ProducerStatus, string> = {
  pending: 'Pendiente',
  approved: 'Aprobado',
  rejected: 'Rechazado',
  suspended: 'Suspendido',
};

export type ProducerDecision = { revision: number } & (
  | { status: 'approved'; dni: string; licence: string; rate: Rate }
  | { status: 'rejected' | 'suspended'; note: string }
);

const FOLLOWS: Record<ProducerDecision['status'], ProducerStatus[]> = {
  approved: ['pending', 'rejected', 'suspended'],
  rejected: ['pending'],
  suspended: ['approved'],
};

export const canBecome = ({ status }: Producer, next: ProducerDecision['status']) =>
  FOLLOWS[next].includes(status);

export const withRate = (producer: Producer, rate: Rate, today: Day): Producer => ({
  ...producer,
  commissionRate: rate,
  rates: withStep(producer.rates, today, rate),
});

const isAlreadySo = (producer: Producer, verdict: ProducerDecision) =>
  producer.status === verdict.status &&
  (verdict.status !== 'approved' ||
    (producer.dni === verdict.dni &&
      producer.licence === verdict.licence &&
      producer.commissionRate === verdict.rate));

/** The producer after an admin's verdict, or null when it changes nothing. */
export function reviewed(
  producer: Producer,
  verdict: ProducerDecision,
  today: Day,
): Producer | null {
  if (isAlreadySo(producer, verdict)) return null;
  if (verdict.revision !== producer.revision || !canBecome(producer, verdict.status)) {
    const now = PRODUCER_STATUS_NAMES[producer.status].toLowerCase();
    throw new Refusal('conflict', `Este productor ahora está ${now}. Vuelva a revisarlo.`);
  }
  const next = { ...producer, status: verdict.status, revision: producer.revision + 1 };
  if (verdict.status !== 'approved') {
    const rates = verdict.status === 'suspended' ? withStep(next.rates, today, 0) : next.rates;
    return { ...next, rates, statusReason: verdict.note };
  }
  // Their links and their clients' records carry it.
  if (producer.status === 'suspended' && verdict.dni !== producer.dni)
    throw invalidField('dni', 'El DNI de un productor no cambia después de su aprobación.');
  const { dni, licence, rate } = verdict;
  return withRate({ ...next, dni, licence, statusReason: null }, rate, today);
}
