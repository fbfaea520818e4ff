import { firstBusinessDay } from '../../shared/calendar/business-days';
import { firstDayOf, monthOf, nextMonth, type Month } from '../../shared/calendar/days';
import type { Interval, Membership } from '../../membership/types';
import type { Member } from '../../people/members/records';

function monthsOf({ from, through }: Interval): Month[] {
  const months: Month[] = [];
  for (let month = monthOf(from); month <= monthOf(through); month = nextMonth(month))
    months.push(month);
  // Cover that runs out before a month's first business day earns no certificate for it.
  const last = monthOf(through);
  const endsEarly =
    from < firstDayOf(last) && through < `${last}-08` && through < firstBusinessDay(last);
  return endsEarly ? months.slice(0, -1) : months;
}

/** The months that earn a certificate: past ones, and those to come if nothing more is paid. */
export function certifiableMonths({ covered, term }: Membership): Month[] {
  const unpaidFrom = term?.ending?.reason === 'unpaid' ? term.startsOn : null;
  return [
    ...new Set(covered.filter(({ from }) => !unpaidFrom || from < unpaidFrom).flatMap(monthsOf)),
  ];
}

export const monthsLackingUpload = (member: Pick<Member, 'membership' | 'insurerCertificates'>) =>
  certifiableMonths(member.membership).filter((month) => !member.insurerCertificates?.[month]);
