import { fullName, type Member } from '../../people/members/records';
import { formatDay } from '../../shared/calendar/format';
import type { EntryReview, ReviewStepKind } from './records';
import { isOfHolder } from './review-on';
import { lastStepOf } from './steps';

export const REVIEWER_STEP_NAMES: Record<ReviewStepKind, string> = {
  opened: 'Declaración recibida',
  'evidence-asked': 'Documentación pedida',
  'evidence-sent': 'El titular respondió',
  'exclusion-proposed': 'Exclusión propuesta',
  unanswered: 'El titular no respondió',
  accepted: 'Aceptado',
  'accepted-automatically': 'Aceptado: respondió No a todo',
  'accepted-by-silence': 'Firme: el plazo venció sin decisión',
  'exclusion-accepted': 'Aceptado con exclusión',
  declined: 'Rechazado',
  left: 'El titular desistió',
};

export const MEMBER_STEP_NAMES: Record<ReviewStepKind, string> = {
  opened: 'Empezó la revisión',
  'evidence-asked': 'Le pedimos documentación',
  'evidence-sent': 'Recibimos su respuesta',
  'exclusion-proposed': 'Le propusimos una exclusión',
  unanswered: 'Venció el plazo para responder',
  accepted: 'Aceptamos el ingreso',
  'accepted-automatically': 'Aceptamos el ingreso',
  'accepted-by-silence': 'Su cobertura quedó firme',
  'exclusion-accepted': 'Aceptó la exclusión',
  declined: 'No aceptamos el ingreso',
  left: 'Decidió no seguir',
};

/** Whom a review is about. Null for a relative whose request is no longer on the member. */
export const personOfReview = (review: EntryReview, member: Member) =>
  isOfHolder(review) ? member : (member.family.find(({ id }) => id === review.personId) ?? null);

export function nameInReview(review: EntryReview, member: Member): string {
  const person = personOfReview(review, member);
  return person ? fullName(person) : 'Familiar con pedido retirado';
}

export const describeCoverMeanwhile = (review: EntryReview) =>
  isOfHolder(review)
    ? 'Mientras tanto, su cobertura no cambia.'
    : 'Hasta que aprobemos el pedido, su familiar no tiene cobertura.';

export const IF_UNANSWERED =
  'Si no responde, Auditoría médica decide con lo que tiene, y puede no aceptar el ingreso.';

/** For the member, while it is the reviewer's turn. */
export function describeWait(review: EntryReview): string {
  const until = formatDay(review.dueOn ?? lastStepOf(review).on);
  return isOfHolder(review)
    ? `Auditoría médica tiene hasta el ${until} para decidir. Si no le escribimos hasta ese día, su cobertura queda firme, sin exclusiones propias.`
    : `Auditoría médica tiene hasta el ${until} para decidir. ${describeCoverMeanwhile(review)}`;
}
