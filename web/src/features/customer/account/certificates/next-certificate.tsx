import { nextCertificateDay } from '@cobijo/domain/cover/certificates/certificate-calendar';
import { isLeaving } from '@cobijo/domain/membership/ending';
import { runningTerm, standingOn, stateOn } from '@cobijo/domain/membership/standing';
import { isCovered } from '@cobijo/domain/membership/states';
import { queries } from '@cobijo/domain/registry/queries';
import { formatDay, formatLongDay } from '@cobijo/domain/shared/calendar/format';
import { CalendarClock } from 'lucide-react';
import { dataOf } from '@/lib/live/live';
import { useLatest } from '@/lib/live/use-latest';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { useDecreedDays } from '@/shared/holidays/use-decreed-days';
import styles from './certificates.module.css';

/** The day of the next certificate, or what it depends on. Null while there is nothing to say. */
function useOutlook() {
  const { id, membership } = useMember();
  const today = useToday();
  const newest = dataOf(useLatest(queries.certificatesOf(id)));
  const decreed = dataOf(useDecreedDays())?.map(({ day }) => day);
  const standing = standingOn(membership, today);
  if (newest === undefined || !decreed || standing.state === 'none') return null;

  if (membership.term?.ending?.reason === 'death') return null;

  const resumesOn = standing.state === 'suspended' ? standing.resumesOn : null;
  const day = nextCertificateDay(newest?.month ?? null, resumesOn ?? today, decreed);
  const when = <strong>{day === today ? 'hoy' : `el ${formatLongDay(day)}`}</strong>;
  if (isCovered(stateOn(membership, day))) return <>Su próximo certificado sale {when}.</>;
  if (standing.inReview) return 'Su próximo certificado depende de que aprobemos su pago.';

  const endsOn = 'term' in standing ? standing.term.ending?.endsOn : undefined;
  const isLast = isLeaving(runningTerm(membership, today));
  if (isLast || (endsOn && endsOn > today && endsOn <= day)) {
    return standing.state === 'suspended'
      ? null
      : 'Su cobertura finaliza antes del próximo certificado.';
  }
  if ('coveredThrough' in standing) {
    return (
      <>
        Su próximo certificado sale {when} si paga su cuota a más tardar el{' '}
        {formatDay(standing.coveredThrough)}.
      </>
    );
  }
  return standing.state === 'suspended'
    ? 'Va a volver a recibir certificados cuando rehabilite su cobertura.'
    : 'Va a recibir nuevos certificados si vuelve a contratar un plan.';
}

export const CertificateOutlook = () => useOutlook();

export function NextCertificate() {
  const outlook = useOutlook();
  if (!outlook) return null;
  return (
    <p className={styles.next}>
      <CalendarClock size={20} />
      <span>{outlook}</span>
    </p>
  );
}
