import { formatDay } from '@cobijo/domain/shared/calendar/format';
import type { Standing } from '@cobijo/domain/membership/standing';
import { Hourglass } from 'lucide-react';
import { Card } from '@/ui/card';
import { EndingNotice } from '@/shared/cover/ending-notice';
import { Muted } from '@/ui/layout';
import styles from '../account.module.css';

function Meanwhile({ standing }: { standing: Standing }) {
  switch (standing.state) {
    case 'grace':
      return (
        <p>
          Su cuota venció el {formatDay(standing.term.chargeDate)}. Mientras tanto, tiene cobertura
          hasta el <strong>{formatDay(standing.coveredThrough)}</strong> inclusive.
        </p>
      );
    default:
      return <p>Su cobertura empieza cuando se acredita la primera cuota.</p>;
  }
}

interface DebitInProgressProps {
  standing: Standing;
  isRetrying: boolean;
}

/** Stands in for the call to pay while Mercado Pago is still collecting the premium. */
export const DebitInProgress = ({ standing, isRetrying }: DebitInProgressProps) => (
  <Card title="Débito en proceso" icon={Hourglass} className={styles.warning}>
    <Meanwhile standing={standing} />
    {standing.state === 'grace' && <EndingNotice term={standing.term} />}
    <Muted>
      {isRetrying
        ? 'Mercado Pago todavía no pudo cobrarla y lo va a volver a intentar en estos días. Revise que su medio de pago tenga fondos.'
        : 'Mercado Pago puede tardar cerca de una hora en cobrarla.'}{' '}
      Le avisamos el resultado por correo.
    </Muted>
  </Card>
);
