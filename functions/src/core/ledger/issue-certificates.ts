import {
  planCertificates,
  type CertificateFacts,
} from '@cobijo/domain/cover/certificates/certificate-plan';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { monthOf, type Month } from '@cobijo/domain/shared/calendar/days';
import type { Change } from '../../platform/change';
import { mailIdOf, queueMail } from '../../platform/mail/queue-mail';
import { updateMember } from '../stores/member-store';

const mailPurpose = (memberId: string, month: Month) => `${memberId}-${month}`;

/** What issuing one month's certificate reads. */
export const pathsReadToIssue = ({ id, email }: Pick<Member, 'id' | 'email'>, month: Month) => [
  collections.certificates(id).doc(month),
  collections.mail.doc(mailIdOf('certificate-ready', mailPurpose(id, month), email)),
];

/** Brings a member's certificate records in line with their cover, and notes when to look again. */
export async function issueCertificates(
  change: Change,
  member: Member,
  occasion: Pick<CertificateFacts, 'decreed' | 'payment'>,
): Promise<void> {
  const { today } = change;
  const { id: memberId, membership, certifiedThrough } = member;
  const month = monthOf(today);
  const certificates = collections.certificates(memberId);
  const existing = membership.term && (await change.get(certificates.doc(month)));
  const { pastMonths, thisMonth, progress } = planCertificates({
    ...occasion,
    membership,
    certifiedThrough,
    existing,
    today,
  });

  for (const past of pastMonths) {
    const issued = await change.get(certificates.doc(past.month));
    if (issued?.termId !== past.termId) change.set(certificates, past);
  }
  if (thisMonth.kind === 'delete') change.delete(certificates.doc(month));
  if (thisMonth.kind === 'save') {
    change.set(certificates, thisMonth.certificate);
    if (thisMonth.mail === 'now') {
      await queueMail(change, mailPurpose(memberId, month), member.email, {
        template: 'certificate-ready',
        memberId,
        month,
      });
    }
  }
  await updateMember(change, memberId, progress);
}
