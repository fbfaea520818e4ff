import type { Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { CalendarCheck, Hourglass, ShieldOff } from 'lucide-react';
import { useRenewalPromise } from '@/shared/billing/use-renewal-promise';
import { EndingNotice } from '@/shared/cover/ending-notice';
import { Card } from '@/ui/card';
import styles from './payments.module.css';
import { AmountDue, RenewalInReview, RenewLink } from './renewal';
import type { StandingInTerm, SuspendedStanding } from '../standings';

interface InGraceProps {
  standing: StandingInTerm;
  coveredThrough: Day;
  hasHeldPayment: boolean;
}

export const InGrace = ({ standing, coveredThrough, hasHeldPayment }: InGraceProps) => (
  <Card title="Cobertura Caducada" icon={Hourglass} className={styles.warning}>
    <p>
      Su cuota venció el {formatDay(standing.term.chargeDate)}. El período de gracia mantiene su
      cobertura hasta el <strong>{formatDay(coveredThrough)}</strong> inclusive.
    </p>
    <EndingNotice term={standing.term} />
    {standing.inReview && <RenewalInReview />}
    <AmountDue standing={standing} label="Monto para ponerse al día" isQuiet={hasHeldPayment} />
    <RenewLink
      standing={standing}
      label="Renovar cobertura"
      variant={hasHeldPayment ? 'ghost' : 'primary'}
    />
  </Card>
);

interface SuspendedProps {
  standing: SuspendedStanding;
  hasHeldPayment: boolean;
}

export function Suspended({ standing, hasHeldPayment }: SuspendedProps) {
  const promise = useRenewalPromise();
  if (standing.resumesOn) {
    return (
      <Card title="Ya está al día" icon={CalendarCheck}>
        <p>
          Recibimos su pago. Su cobertura se reanuda a las 0 h del{' '}
          <strong>{formatDay(standing.resumesOn)}</strong>; hasta entonces sigue suspendida. No
          tiene que hacer nada más.
        </p>
        <EndingNotice term={standing.term} />
      </Card>
    );
  }
  return (
    <Card title="Cobertura Caducada" icon={ShieldOff} className={styles.danger}>
      <p>
        Está sin cobertura desde el {formatDay(standing.since)}.{' '}
        {promise && !standing.inReview && (
          <>
            Si paga lo adeudado hasta el <strong>{formatDay(promise.lastDayToPay)}</strong>, la
            recupera al día siguiente del pago, sin nuevas carencias.
          </>
        )}
      </p>
      <EndingNotice term={standing.term} />
      {standing.inReview && <RenewalInReview />}
      <AmountDue standing={standing} label="Monto para rehabilitarla" isQuiet={hasHeldPayment} />
      <RenewLink
        standing={standing}
        label="Rehabilitar cobertura"
        variant={hasHeldPayment ? 'ghost' : 'primary'}
      />
    </Card>
  );
}
