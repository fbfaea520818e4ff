import { describeRetry } from '@cobijo/domain/billing/cards/debit-wording';
import type { Standing } from '@cobijo/domain/membership/standing';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { Hourglass } from 'lucide-react';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { EndingNotice } from '@/shared/cover/ending-notice';
import { Card } from '@/ui/card';
import { Muted } from '@/ui/layout';
import styles from '../payments.module.css';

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

/** Stands in for the call to pay while Mercado Pago is still collecting the premium. */
export function DebitInProgress({ standing }: { standing: Standing }) {
  const { debit } = useMember();
  const today = useToday();
  return (
    <Card title="Débito en proceso" icon={Hourglass} className={styles.warning}>
      <Meanwhile standing={standing} />
      {standing.state === 'grace' && <EndingNotice term={standing.term} />}
      <Muted>
        {debit?.isRetrying
          ? `Todavía no se pudo cobrar. ${describeRetry(debit, today)} Revise que su medio de pago tenga fondos.`
          : 'Mercado Pago puede tardar cerca de una hora en cobrarla.'}{' '}
        Le avisamos el resultado por correo.
      </Muted>
    </Card>
  );
}
