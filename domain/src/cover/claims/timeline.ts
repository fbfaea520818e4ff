import type { Day } from '../../shared/calendar/days';
import { formatMoney } from '../../shared/money';
import type { ArticleId } from './articles';
import type { Claim, ClaimStep, FlagCause, ReviewTask, StepKind } from './records';

const STEP_TITLES: Record<StepKind, string> = {
  reported: 'Denuncia recibida',
  'proof-requested': 'Pedimos más documentación',
  'proof-arrived': 'Recibimos lo que pedimos',
  answered: 'Mensaje del titular',
  discharged: 'Alta informada',
  corrected: 'Datos corregidos',
  accepted: 'Siniestro aceptado',
  'accepted-by-silence': 'Aceptado por vencimiento del plazo',
  'amount-set': 'Importe fijado',
  closed: 'Cerrado sin más pagos',
  rejected: 'Siniestro rechazado',
  'second-look-asked': 'Segunda revisión pedida',
  'second-look-upheld': 'Revisado de nuevo: se mantiene la decisión',
  withdrawn: 'Denuncia retirada',
  'payee-given': 'Cuenta para el cobro informada',
  'payee-approved': 'Cuenta para el cobro aprobada',
  'payee-refused': 'Cuenta para el cobro no aprobada',
  'document-removed': 'Documento quitado',
  'payment-cancelled': 'Pago anulado',
  'payment-undone': 'Pago otra vez pendiente',
  paid: 'Pago realizado',
};

const TASK_NAMES: Record<ReviewTask, string> = {
  decide: 'Por decidir',
  price: 'Aceptado por silencio: falta el importe',
  'second-look': 'Segunda revisión',
  flag: 'Cambió algo en que se basó la decisión',
  payee: 'Cuenta para el cobro por aprobar',
  instalment: 'Importe por fijar',
  message: 'Novedad del titular sin leer',
};

export const taskName = (task: ReviewTask, status: Claim['status']) =>
  status === 'awaiting-proof' ? 'Espera documentación' : TASK_NAMES[task];

export const FLAG_TEXTS: Record<FlagCause, string> = {
  'premium-reversed': 'Se revirtió un pago del que dependía la cobertura de este siniestro.',
  'cover-changed': 'La cobertura del día del hecho cambió después de la decisión.',
  overpaid: 'Con las fechas informadas, se reconocieron días de más.',
};

export interface TimelineEntry {
  key: string;
  kind: StepKind | 'documents';
  on: Day;
  by: ClaimStep['by'];
  title: string;
  /** Somebody's own words. */
  text: string | null;
  article: ArticleId | null;
}

/** Oldest first. Documents of one day that no step separates make one entry. */
export function timelineOf({ steps, documents }: Claim): TimelineEntry[] {
  // A document goes before the step that it caused.
  const placeOf = (at: string) => Math.max(1, steps.filter((step) => step.at < at).length) - 0.5;
  const batches = new Map<string, { place: number; on: Day; by: ClaimStep['by']; count: number }>();
  for (const { addedAt, addedOn: on, by } of documents) {
    const place = placeOf(addedAt);
    const key = `documents-${place}-${on}-${by}`;
    batches.set(key, { place, on, by, count: (batches.get(key)?.count ?? 0) + 1 });
  }
  const added = [...batches].map(([key, { count, ...batch }]) => ({
    ...batch,
    key,
    kind: 'documents' as const,
    title: count === 1 ? 'Documento agregado' : `${count} documentos agregados`,
    text: null,
    article: null,
  }));
  const taken = steps.map(({ kind, on, by, text, amount, article }, place) => ({
    place,
    key: `step-${place}`,
    kind,
    on,
    by,
    title: amount ? `${STEP_TITLES[kind]}: ${formatMoney(amount)}` : STEP_TITLES[kind],
    text: text ?? null,
    article: article ?? null,
  }));
  return [...taken, ...added].sort((a, b) => a.place - b.place);
}
