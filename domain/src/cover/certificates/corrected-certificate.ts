import { coveredStretchesOf } from '../../membership/replay';
import type { Term, TermSummary } from '../../membership/types';
import { addMonths, type Day } from '../../shared/calendar/days';
import { daysWithin } from './certificates';
import type { Certificate } from './records';

const monthNumberOf = (day: Day) => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));

/** A certificate as it would have been issued with the right dates. Null if its month lost all cover. */
export function correctedCertificate(
  certificate: Certificate,
  before: Pick<Term, 'anchor'>,
  term: TermSummary,
  today: Day,
): Certificate | null {
  if (certificate.termId !== term.id) return certificate;
  if (daysWithin(coveredStretchesOf(term), certificate.month).length === 0) return null;
  if (before.anchor === term.anchor) return certificate;
  const monthsPaid = monthNumberOf(certificate.chargeDate) - monthNumberOf(before.anchor);
  const chargeDate = addMonths(term.anchor, monthsPaid);
  return { ...certificate, issuedOn: today, enteredOn: term.enteredOn, chargeDate };
}
