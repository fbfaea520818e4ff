import { firstBusinessDay } from '../../shared/calendar/business-days';
import { latest, monthOf, nextMonth, type Day, type Month } from '../../shared/calendar/days';
import { coveredDaysIn } from './certificates';
import type { Membership } from '../../membership/types';

/** From its first business day, a month has a certificate for anyone covered then or later in it. */
export function earnsCertificate(
  membership: Membership,
  month: Month,
  today: Day,
  decreed: readonly Day[],
): boolean {
  const opensOn = firstBusinessDay(month, decreed);
  return (
    opensOn <= today && coveredDaysIn(membership, month).some(({ through }) => through >= opensOn)
  );
}

export function firstCoveredDay({ covered }: Membership, from: Day): Day | null {
  const interval = covered.find(({ through }) => through >= from);
  return interval ? latest(interval.from, from) : null;
}

/** The day of the certificate after `latestMonth`'s, if the member is covered then. */
export function nextCertificateDay(
  latestMonth: Month | null,
  today: Day,
  decreed: readonly Day[],
): Day {
  const month = latestMonth === monthOf(today) ? nextMonth(latestMonth) : monthOf(today);
  return latest(firstBusinessDay(month, decreed), today);
}
