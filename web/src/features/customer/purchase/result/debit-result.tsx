import type { DebitPhase } from '@cobijo/domain/billing/cards/debit-phase';
import { describeRetry, STOP_IS_PENDING } from '@cobijo/domain/billing/cards/debit-wording';
import type { Debit } from '@cobijo/domain/people/members/debit';
import { queries } from '@cobijo/domain/registry/queries';
import { addDays } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { Navigate } from 'react-router-dom';
import { useLatest } from '@/lib/live/use-latest';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { DebitFacts } from '@/shared/billing/debit-facts';
import { ButtonAnchor, ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { UnreadyView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';
import { Paid } from './paid';
import { AccountLink, SyncProgress, ContinueLink, Result } from './result';
import { Failed, NothingFound } from './unpaid';
import type { PaymentSync } from './use-payment-sync';

function Accepted({ debit }: { debit: Debit }) {
  const today = useToday();
  const latest = useLatest(queries.ledgerOf(useMember().id));
  if (latest.status !== 'ready') return <UnreadyView state={latest} />;
  const facts = <DebitFacts debit={debit} />;
  const entry = latest.data;
  const wasDebited = entry?.kind === 'payment' && entry.method === 'debit';
  if (wasDebited && entry.paidOn >= addDays(today, -1)) return <Paid>{facts}</Paid>;
  const when = debit.nextDebitOn ? `el ${formatDay(debit.nextDebitOn)}` : 'al vencer su cuota';
  return (
    <Result
      illustration="done"
      title="Débito automático activado"
      text={`El ${wasDebited ? 'próximo' : 'primer'} débito se hace ${when}. Le avisamos por correo de cada cobro.`}
      actions={<ContinueLink />}
    >
      <Card>{facts}</Card>
    </Result>
  );
}

const NotAccepted = ({ debit }: { debit: Debit }) => (
  <Result
    illustration="lost"
    title="El débito todavía no está autorizado"
    text={`No se le cobró nada. Para autorizarlo, ingrese a Mercado Pago con ${debit.payerEmail}. Si usa otro correo, empiece de nuevo con ese.`}
    actions={
      <>
        <ButtonAnchor href={debit.url} size="lg">
          Autorizar en Mercado Pago
        </ButtonAnchor>
        <ButtonLink to={paths.payment} variant="secondary">
          Usar otro correo u otro medio
        </ButtonLink>
      </>
    }
  />
);

const Awaiting = ({ title, text, sync }: { title: string; text: string; sync: PaymentSync }) => (
  <Result
    illustration="review"
    title={title}
    text={text}
    actions={
      <>
        <SyncProgress sync={sync} />
        <AccountLink />
      </>
    }
  />
);

export function DebitResult({ phase, sync }: { phase: DebitPhase; sync: PaymentSync }) {
  const { debit } = useMember();
  const today = useToday();
  if (!debit) return <NothingFound title="No encontramos un débito automático" />;
  switch (phase) {
    case 'behind':
      return <Navigate to={paths.account} replace />;
    case 'stopping':
      return (
        <Result
          illustration="review"
          title="Baja del débito pendiente"
          text={STOP_IS_PENDING}
          actions={<AccountLink />}
        />
      );
    case 'scheduled':
      return <Accepted debit={debit} />;
    case 'pending':
      if (sync.answer) return <NotAccepted debit={debit} />;
      return (
        <Awaiting
          title="Estamos confirmando su débito"
          text="Suele tardar unos segundos. Esta página se actualiza sola."
          sync={sync}
        />
      );
    case 'starting':
      return (
        <Awaiting
          title="Débito en proceso"
          text="Ya autorizó el débito. Mercado Pago puede tardar cerca de una hora en cobrar la primera cuota, y su cobertura empieza cuando se acredita."
          sync={sync}
        />
      );
    case 'retrying':
      return (
        <Result
          illustration="review"
          title="Débito en proceso"
          text={`Ya autorizó el débito, pero todavía no se pudo cobrar la cuota. ${describeRetry(debit, today)} Revise que su medio de pago tenga fondos.`}
          actions={<ContinueLink />}
        />
      );
    default:
      return (
        <Failed>
          <Notice tone="warning">
            {phase === 'failed'
              ? 'Mercado Pago no pudo cobrar la cuota por débito automático.'
              : 'El débito automático no está activo.'}
          </Notice>
        </Failed>
      );
  }
}
