import type { Debt } from '@cobijo/domain/billing/arrears/debt';
import { isRunning } from '@cobijo/domain/membership/states';
import { clientOn, debtOn } from '@cobijo/domain/producers/client-standing';
import type { InsuredRow } from '@cobijo/domain/producers/records';
import { MessageCircle } from 'lucide-react';
import { useToday } from '@/lib/use-today';
import { usePrices } from '@/shared/billing/use-prices';
import { ButtonAnchor } from '@/ui/button';
import { Card } from '@/ui/card';
import { CopyButton } from '@/ui/copy-button';
import { Cluster, Muted } from '@/ui/layout';
import { UnreadyView } from '@/ui/live-view';
import { ClientState } from './client-state';
import { DebtAmount } from './debt-amount';
import { TakeCashButton } from './take-cash-button';
import { useRenewalLinks } from './use-renewal-links';

function Renewal({ row, debt }: { row: InsuredRow; debt: Debt }) {
  const { paymentUrl, whatsAppAbout } = useRenewalLinks(row);
  const amount = (
    <DebtAmount debt={debt} lead={debt.state === 'active' ? 'Próximo pago: ' : 'Debe '} />
  );
  // A link to pay would invite them to pay twice.
  if (row.membership.inReview || (row.hasDebit && debt.state === 'active'))
    return (
      <>
        {amount}
        <Muted>
          {row.membership.inReview
            ? 'Espere el resultado de la revisión antes de pedirle que pague.'
            : 'Se cobra por débito automático: no hace falta pedirle que pague.'}
        </Muted>
      </>
    );
  return (
    <>
      {amount}
      <Cluster gap={2}>
        <ButtonAnchor external href={whatsAppAbout(debt)} icon={MessageCircle}>
          Enviar el enlace por WhatsApp
        </ButtonAnchor>
        <CopyButton text={paymentUrl} label="el enlace de renovación" />
      </Cluster>
      <Muted small>
        Enlace de renovación: <span translate="no">{paymentUrl}</span>. Su cliente ingresa con su
        cuenta y ve cuánto pagar.
      </Muted>
    </>
  );
}

/** How a client stands today, and what their producer can do about it. */
export function ClientStanding({ row }: { row: InsuredRow }) {
  const today = useToday();
  const published = usePrices();
  const { state } = clientOn(row, today);
  const debt = published.status === 'ready' ? debtOn(row, published.prices.list, today) : null;
  return (
    <Card title="Estado">
      <div>
        <ClientState row={row} today={today} />
      </div>
      {isRunning(state) && published.status !== 'ready' && <UnreadyView state={published} />}
      {debt && <Renewal row={row} debt={debt} />}
      {(state === 'lapsed' || state === 'ended') && row.membership.hasPaid && (
        <Muted>La póliza terminó. Para volver tiene que contratar de nuevo.</Muted>
      )}
      {!(row.endsOn && isRunning(state)) && <TakeCashButton row={row} />}
    </Card>
  );
}
