import { dueDateOf } from '../../membership/cover-dates';
import { stepOn } from '../../membership/timeline';
import type { Membership, TermSummary } from '../../membership/types';
import type { Member } from '../../people/members/records';
import { firstBusinessDay } from '../../shared/calendar/business-days';
import {
  addDays,
  earliest,
  firstDayOf,
  firstOfNextMonth,
  lastDayOf,
  latest,
  monthOf,
  nextMonth,
  type Day,
  type Month,
} from '../../shared/calendar/days';
import { dueFrom } from '../../shared/storage/due-mark';
import { SCHEMA_VERSION } from '../../shared/storage/stored';
import { earnsCertificate, firstCoveredDay } from './certificate-calendar';
import { canDownloadCertificate, coveredDaysIn } from './certificates';
import type { Certificate } from './records';

export interface CertificateFacts {
  membership: Membership;
  /** The last month that is done with. */
  certifiedThrough: Month | null;
  /** This month's certificate, if it has been issued. */
  existing: Certificate | null;
  /** A payment that was just entered. It may reach back into months already looked at. */
  payment?: { paidOn: Day; opensTerm: boolean };
  today: Day;
  decreed: readonly Day[];
}

type MonthAction =
  | { kind: 'none' | 'delete' }
  | {
      kind: 'save';
      certificate: Certificate;
      /** It is left for `later` while the member could not download the certificate. */
      mail: 'now' | 'later' | 'not-needed';
    };

export interface CertificatePlan {
  /** For months that a late job or approval may have left out. Each is saved unless its term has one. */
  pastMonths: Certificate[];
  thisMonth: MonthAction;
  /** What to note on the member: the last month that is done with, and when to look again. */
  progress: Pick<Member, 'certifiedThrough' | 'certificateDue'>;
}

/** What is printed as "Vencimiento". A term with no due date gave no cover, and earns no certificate. */
export const paidThroughOf = (term: TermSummary) => dueDateOf(term) ?? term.startsOn;

function certificateOf(
  term: TermSummary,
  month: Month,
  today: Day,
  existing: Certificate | null,
): Certificate {
  return {
    id: month,
    schemaVersion: SCHEMA_VERSION,
    month,
    issuedOn: existing?.termId === term.id ? existing.issuedOn : today,
    termId: term.id,
    policyNumber: term.policyNumber,
    planId: stepOn(term.plans, earliest(today, lastDayOf(month))).value.planId,
    enteredOn: term.enteredOn,
    chargeDate: paidThroughOf(term),
  };
}

function pastCertificates(term: TermSummary, facts: CertificateFacts): Certificate[] {
  const { membership, certifiedThrough, payment, today, decreed } = facts;
  if (term.ending?.reason === 'unpaid') return [];
  const unseenFrom = certifiedThrough ? firstDayOf(nextMonth(certifiedThrough)) : today;
  const from = latest(term.startsOn, earliest(unseenFrom, payment?.paidOn ?? unseenFrom));
  const certificates: Certificate[] = [];
  for (let month = monthOf(from); month < monthOf(today); month = nextMonth(month)) {
    if (earnsCertificate(membership, month, today, decreed))
      certificates.push(certificateOf(term, month, today, null));
  }
  return certificates;
}

function actionForThisMonth(term: TermSummary, facts: CertificateFacts): MonthAction {
  const { membership, certifiedThrough, existing, payment, today, decreed } = facts;
  const month = monthOf(today);
  if (term.ending?.reason === 'unpaid' || coveredDaysIn(membership, month).length === 0)
    return { kind: existing ? 'delete' : 'none' };
  // A first payment does not wait for a business day.
  if (!existing && !payment?.opensTerm && !earnsCertificate(membership, month, today, decreed))
    return { kind: 'none' };

  const certificate = certificateOf(term, month, today, existing);
  // The welcome e-mail of a first payment already leads to the certificate.
  if (payment?.opensTerm || (existing && certifiedThrough === month))
    return { kind: 'save', certificate, mail: 'not-needed' };
  const mail = canDownloadCertificate(membership, month, today) ? 'now' : 'later';
  return { kind: 'save', certificate, mail };
}

/** A month is done with once its certificate exists and the member has been told. */
function progressAfter(action: MonthAction, { membership, today, decreed }: CertificateFacts) {
  const month = monthOf(today);
  if (action.kind === 'save' && action.mail !== 'later') {
    const certificateDue = dueFrom(firstCoveredDay(membership, firstOfNextMonth(today)));
    return { certifiedThrough: month, certificateDue };
  }
  const waitsForBusinessDay = today < firstBusinessDay(month, decreed);
  return {
    certifiedThrough: monthOf(addDays(firstDayOf(month), -1)),
    certificateDue: dueFrom(
      firstCoveredDay(membership, waitsForBusinessDay ? today : addDays(today, 1)),
    ),
  };
}

/** Which certificates to save, delete and announce, so that they agree with a member's cover. */
export function planCertificates(facts: CertificateFacts): CertificatePlan {
  const { term } = facts.membership;
  if (!term) {
    const progress = { certifiedThrough: facts.certifiedThrough, certificateDue: null };
    return { pastMonths: [], thisMonth: { kind: 'none' }, progress };
  }
  const thisMonth = actionForThisMonth(term, facts);
  return {
    pastMonths: pastCertificates(term, facts),
    thisMonth,
    progress: progressAfter(thisMonth, facts),
  };
}
