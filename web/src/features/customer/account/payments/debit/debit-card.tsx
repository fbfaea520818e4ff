import { debitOffer, isLeftToDebit } from '@cobijo/domain/billing/cards/debit';
import { debitPhase, type DebitPhase } from '@cobijo/domain/billing/cards/debit-phase';
import {
  describePause,
  PAYING_ENDS_PAUSE,
  STOP_IS_PENDING,
} from '@cobijo/domain/billing/cards/debit-wording';
import { isLeaving } from '@cobijo/domain/membership/ending';
import { runningTerm } from '@cobijo/domain/membership/standing';
import { CalendarSync } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { DebitFacts } from '@/shared/billing/debit-facts';
import { ReviewAheadNotice } from '@/shared/billing/review-ahead-notice';
import { StartDebitDialog } from '@/shared/billing/start-debit-dialog';
import { usePrices } from '@/shared/billing/use-prices';
import { Badge } from '@/ui/badge';
import { Button, ButtonAnchor, ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Cluster, Muted } from '@/ui/layout';
import styles from './debit.module.css';
import { StopDebitDialog } from './stop-debit';

interface Wording {
  badge?: [label: string, tone: ComponentProps<typeof Badge>['tone']];
  text: string;
}

const BY_HAND = 'con Mercado Pago o por transferencia';
const LINK_BEING_CANCELLED =
  'No llegó a autorizarlo, y Mercado Pago todavía no confirmó que quedó anulado. No lo autorice.';

const PHASES: Record<DebitPhase, Wording> = {
  none: { text: 'Pague cada cuota el día en que vence, sin tener que acordarse.' },
  pending: {
    badge: ['Sin autorizar', 'warning'],
    text: 'Le falta autorizarlo en Mercado Pago. Hasta entonces no se debita nada.',
  },
  starting: {
    badge: ['Autorizado', 'info'],
    text: 'Esperamos que Mercado Pago cobre la primera cuota.',
  },
  scheduled: {
    badge: ['Activado', 'success'],
    text: 'Mercado Pago cobra cada cuota, y le enviamos el comprobante por correo.',
  },
  retrying: {
    badge: ['Reintentando', 'warning'],
    text: 'Para pagar de otra forma, deténgalo antes: así la cuota no se cobra dos veces.',
  },
  failed: {
    badge: ['Rechazado', 'danger'],
    text: 'Mercado Pago no pudo cobrar la última cuota y ya no va a reintentarla. El débito sigue activo para las siguientes.',
  },
  behind: {
    badge: ['Activado, con deuda', 'warning'],
    text: 'Mercado Pago cobra una sola cuota por mes, así que el débito no recupera lo atrasado.',
  },
  stopping: { badge: ['Baja pendiente', 'warning'], text: STOP_IS_PENDING },
  paused: {
    badge: ['En pausa', 'warning'],
    text: PAYING_ENDS_PAUSE,
  },
  cancelled: {
    badge: ['Cancelado', 'neutral'],
    text: `Ya no se debitan sus cuotas. Páguelas ${BY_HAND}, o actívelo de nuevo.`,
  },
};

const START_LABELS: Partial<Record<DebitPhase, string>> = {
  pending: 'Usar otro correo',
  paused: 'Activar uno nuevo',
};

export function DebitCard() {
  const member = useMember();
  const today = useToday();
  const prices = usePrices();
  const [dialog, setDialog] = useState<'start' | 'stop' | null>(null);
  const phase = debitPhase(member, today);
  const term = runningTerm(member.membership, today);
  const debit = phase === 'cancelled' ? null : member.debit;
  const planId = debit?.planId ?? term?.renewsAs.planId;
  const paysMonthly = term?.renewsAs.billing === 'monthly' && !term.ending;
  if (!planId || (!debit && !paysMonthly)) return null;

  // The ending has stopped the debit, and leaves nothing to start or to pay.
  if (isLeaving(term) && debit?.status !== 'authorized' && phase !== 'stopping') return null;

  const { badge, text } = PHASES[phase];
  const isStopping = phase === 'stopping';
  const canStart = debit?.status !== 'authorized' && prices.status === 'ready';
  const offer = canStart ? debitOffer(member, planId, prices.prices.list, today) : null;
  const mustPay =
    ['failed', 'behind', 'paused', 'cancelled'].includes(phase) &&
    !member.membership.inReview &&
    !isLeaving(term);
  const isInTheWay = mustPay && isLeftToDebit(member, today);
  const owesWhileStopping = isStopping && !!term && !term.ending && isLeftToDebit(member, today);
  const close = () => setDialog(null);
  return (
    <Card title="Débito automático" icon={CalendarSync}>
      {badge && (
        <Cluster>
          <Badge tone={badge[1]}>{badge[0]}</Badge>
        </Cluster>
      )}
      {phase === 'paused' && debit && <p>{describePause(debit)}</p>}
      <Muted>
        {isStopping && debit?.status === 'pending' ? LINK_BEING_CANCELLED : text}{' '}
        {isInTheWay && 'Para pagar de otra forma, primero detenga el débito.'}
        {owesWhileStopping && 'Cuando la confirme, podrá pagar de otra forma.'}
      </Muted>
      {debit && <DebitFacts debit={debit} />}
      {phase === 'pending' && <ReviewAheadNotice />}
      {offer && !offer.ok && phase !== 'paused' && <Muted small>{offer.error}</Muted>}
      {(debit ?? (mustPay || offer?.ok)) && (
        <div className={styles.actions}>
          {phase === 'pending' && debit && offer?.ok && (
            <ButtonAnchor href={debit.url}>Autorizar en Mercado Pago</ButtonAnchor>
          )}
          {mustPay && !isInTheWay && (
            <ButtonLink to={paths.payment}>Ver opciones de pago</ButtonLink>
          )}
          {offer?.ok && (
            <Button variant="secondary" onClick={() => setDialog('start')}>
              {START_LABELS[phase] ?? 'Activar el débito'}
            </Button>
          )}
          {debit && (
            <Button variant="secondary" onClick={() => setDialog('stop')}>
              {isStopping ? 'Insistir con la baja' : 'Detener el débito'}
            </Button>
          )}
        </div>
      )}
      {dialog === 'start' && offer?.ok && (
        <StartDebitDialog planId={planId} offer={offer.value} onClose={close} />
      )}
      {dialog === 'stop' && <StopDebitDialog onClose={close} />}
    </Card>
  );
}
