import {
  earnsCertificate,
  firstCoveredDay,
} from '@cobijo/domain/cover/certificates/certificate-calendar';
import {
  canDownloadCertificate,
  coveredDaysIn,
} from '@cobijo/domain/cover/certificates/certificates';
import type { Certificate } from '@cobijo/domain/cover/certificates/records';
import { stepOn } from '@cobijo/domain/membership/timeline';
import type { TermSummary } from '@cobijo/domain/membership/types';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { firstBusinessDay } from '@cobijo/domain/shared/calendar/business-days';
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
} from '@cobijo/domain/shared/calendar/days';
import { dueFrom } from '@cobijo/domain/shared/storage/due-mark';
import type { Change } from '../../platform/change';
import { mailIdOf, queueMail } from '../../platform/mail/queue-mail';
import { stored } from '../../platform/store';
import { updateMember } from '../stores/member-store';

interface Occasion {
  decreed: readonly Day[];
  /** A payment that was just entered. It may reach back into months already looked at. */
  payment?: { paidOn: Day; opensTerm: boolean };
}

const mailPurpose = (memberId: string, month: Month) => `${memberId}-${month}`;

/** What issuing one month's certificate reads. */
export const readsToIssue = ({ id, email }: Pick<Member, 'id' | 'email'>, month: Month) => [
  collections.certificates(id).doc(month),
  collections.mail.doc(mailIdOf('certificate-ready', mailPurpose(id, month), email)),
];

function certificateOf(
  term: TermSummary,
  month: Month,
  today: Day,
  existing: Certificate | null,
): Certificate {
  return {
    ...stored(month),
    month,
    issuedOn: existing?.termId === term.id ? existing.issuedOn : today,
    termId: term.id,
    policyNumber: term.policyNumber,
    planId: stepOn(term.plans, earliest(today, lastDayOf(month))).value.planId,
    enteredOn: term.enteredOn,
    chargeDate: term.chargeDate,
  };
}

/** Writes the months that a late job or a late approval left out. They get no e-mail. */
async function issuePastMonths(
  change: Change,
  member: Member,
  term: TermSummary,
  { decreed, payment }: Occasion,
) {
  const certificates = collections.certificates(member.id);
  const unseen = member.certifiedThrough
    ? firstDayOf(nextMonth(member.certifiedThrough))
    : change.today;
  const first = monthOf(latest(term.startsOn, earliest(unseen, payment?.paidOn ?? unseen)));
  for (let month = first; month < monthOf(change.today); month = nextMonth(month)) {
    if (!earnsCertificate(member.membership, month, change.today, decreed)) continue;
    if (!(await change.get(certificates.doc(month))))
      change.set(certificates, certificateOf(term, month, change.today, null));
  }
}

/** Whether this month is done with: its certificate exists, and the member has been told. */
async function issueThisMonth(
  change: Change,
  member: Member,
  term: TermSummary,
  { decreed, payment }: Occasion,
): Promise<boolean> {
  const { today } = change;
  const { id: memberId, membership } = member;
  const month = monthOf(today);
  const certificates = collections.certificates(memberId);
  const existing = await change.get(certificates.doc(month));
  if (term.ending?.reason === 'unpaid' || coveredDaysIn(membership, month).length === 0) {
    if (existing) change.delete(certificates.doc(month));
    return false;
  }
  // A first payment does not wait for a business day.
  if (!existing && !payment?.opensTerm && !earnsCertificate(membership, month, today, decreed))
    return false;
  change.set(certificates, certificateOf(term, month, today, existing));
  // The welcome e-mail already leads to it.
  if (payment?.opensTerm || (existing && member.certifiedThrough === month)) return true;
  if (!canDownloadCertificate(membership, month, today)) return false;
  await queueMail(change, mailPurpose(memberId, month), member.email, {
    template: 'certificate-ready',
    memberId,
    month,
  });
  return true;
}

/** Brings a member's certificate records in line with their cover, and notes when to look again. */
export async function issueCertificates(
  change: Change,
  member: Member,
  occasion: Occasion,
): Promise<void> {
  const { today } = change;
  const { term } = member.membership;
  if (!term) {
    await updateMember(change, member.id, { certificateDue: null });
    return;
  }
  if (term.ending?.reason !== 'unpaid') await issuePastMonths(change, member, term, occasion);
  const isDone = await issueThisMonth(change, member, term, occasion);

  const month = monthOf(today);
  const waitsForBusinessDay = today < firstBusinessDay(month, occasion.decreed);
  const stillDueFrom = waitsForBusinessDay ? today : addDays(today, 1);
  await updateMember(change, member.id, {
    certifiedThrough: isDone ? month : monthOf(addDays(firstDayOf(month), -1)),
    certificateDue: dueFrom(
      firstCoveredDay(member.membership, isDone ? firstOfNextMonth(today) : stillDueFrom),
    ),
  });
}
