// Who is reviewed at entry, and what a buyer is told of it.
import { ENROLMENT } from '../../catalogue/policy';
import type { Term } from '../../membership/types';
import { IMPORTED_FORM, type Declaration } from '../declarations/records';

/** `none` is for an imported member, who entered elsewhere. */
export type EntryCheck = 'none' | 'automatic' | 'reviewer';

/**
 * What becomes of a holder's declaration when its first payment counts. Only the screen knows the
 * answers, so an uploaded PDF and a declaration of release 1.0.0 both go to a reviewer. So does
 * whoever was not admitted before, or answering No the second time would undo that decision.
 */
export function entryCheckFor(
  { formVersion, isAllNo }: Pick<Declaration, 'formVersion' | 'isAllNo'>,
  earlierTerms: readonly Pick<Term, 'ending'>[],
): EntryCheck {
  if (formVersion === IMPORTED_FORM) return 'none';
  return isAllNo && !wasNotAdmitted(earlierTerms) ? 'automatic' : 'reviewer';
}

export const wasNotAdmitted = (terms: readonly Pick<Term, 'ending'>[]) =>
  terms.some(({ ending }) => ending?.reason === 'not-admitted');

/** True of every buyer, so it gives nothing away wherever it is read. */
export const REVIEW_RULE =
  `Si su declaración jurada tiene algún Sí o es un PDF, Auditoría médica la revisa dentro de los ${ENROLMENT.decisionDays} días de acreditado el primer pago. ` +
  'Si su ingreso no sigue adelante, le devolvemos todo lo pagado.';
