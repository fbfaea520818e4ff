import { paidThroughOf } from '@cobijo/domain/cover/certificates/certificate-plan';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { addDays, monthOf, nextMonth, type Day } from '@cobijo/domain/shared/calendar/days';
import type { Change } from '../../../platform/change';

/** Past certificates that a mistaken ending cut short say again up to which day the cover was paid. */
export async function restoreCertificates(change: Change, member: Member, endedOn: Day) {
  const { term } = member.membership;
  const certificates = collections.certificates(member.id);
  const cutAt = addDays(endedOn, -1);
  for (let month = monthOf(cutAt); month < monthOf(change.today); month = nextMonth(month)) {
    const issued = await change.get(certificates.doc(month));
    if (term && issued?.termId === term.id && issued.chargeDate === cutAt)
      change.set(certificates, { ...issued, chargeDate: paidThroughOf(term) });
  }
}
