import { debitOffer, hasActiveDebit, type DebitOffer } from '@cobijo/domain/billing/cards/debit';
import type { PriceList } from '@cobijo/domain/catalogue/prices';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney, type Centavos } from '@cobijo/domain/shared/money';
import { CalendarSync, CreditCard, Landmark } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { callOperation } from '@/lib/call-operation';
import { leaveSiteFor } from '@/lib/leave-site-for';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useAction } from '@/lib/use-action';
import { useToday } from '@/lib/use-today';
import { StartDebitDialog } from '@/shared/billing/start-debit-dialog';
import { Card } from '@/ui/card';
import { Muted, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import type { Choice } from '../use-plan-choice';
import { MethodButton } from './method-button';

type Method = 'card' | 'transfer';

interface PaymentMethodsProps {
  choice: Choice;
  total: Centavos;
  prices: PriceList;
}

const describeOffer = ({ amount, startsOn }: DebitOffer) =>
  `${formatMoney(amount)} por mes, desde ${startsOn ? `el ${formatDay(startsOn)}` : 'hoy'}`;

export function PaymentMethods({ choice, total, prices }: PaymentMethodsProps) {
  const member = useMember();
  const today = useToday();
  const navigate = useNavigate();
  const [chosen, setChosen] = useState<Method>();
  const [isStartingDebit, setStartingDebit] = useState(false);
  const pay = useAction(async (method: Method) => {
    setChosen(method);
    const { id: orderId } = await callOperation('placeOrder', choice);
    if (method === 'transfer') await navigate(paths.transfer, { state: orderId });
    else await leaveSiteFor((await callOperation('startCheckout', { orderId })).url);
  });
  const offer = choice.billing === 'monthly' && debitOffer(member, choice.planId, prices, today);

  function stateOf(method?: Method) {
    if (!pay.isRunning) return 'ready';
    return method === chosen ? 'busy' : 'waiting';
  }

  return (
    <Card title="Medio de pago">
      <Muted>
        Elija cómo pagar <strong>{formatMoney(total)}</strong>.
      </Muted>
      {hasActiveDebit(member) && !member.debit?.isStopping && (
        <Notice>
          Este pago cubre lo atrasado. Su débito automático sigue con la cuota siguiente, y ningún
          mes se cobra dos veces.
        </Notice>
      )}
      <Stack as="ul" gap={2}>
        <MethodButton
          title="Mercado Pago"
          description="Un solo pago, con tarjeta o dinero en cuenta"
          icon={CreditCard}
          state={stateOf('card')}
          onClick={() => pay.run('card')}
        />
        {offer && (
          <MethodButton
            title="Débito automático"
            description={offer.ok ? describeOffer(offer.value) : offer.error}
            icon={CalendarSync}
            state={offer.ok ? stateOf() : 'unavailable'}
            onClick={() => setStartingDebit(true)}
          />
        )}
        <MethodButton
          title="Transferencia bancaria"
          description="Desde su banco o billetera"
          icon={Landmark}
          state={stateOf('transfer')}
          onClick={() => pay.run('transfer')}
        />
      </Stack>
      {pay.refusal && <Notice tone="danger">{pay.refusal.message}</Notice>}
      {isStartingDebit && offer && offer.ok && (
        <StartDebitDialog
          planId={choice.planId}
          offer={offer.value}
          onClose={() => setStartingDebit(false)}
        />
      )}
    </Card>
  );
}
