import { debitOffer, type DebitOffer } from '@cobijo/domain/billing/cards/debit';
import type { PriceList } from '@cobijo/domain/catalogue/prices';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { CalendarSync, CreditCard, Landmark, type LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { callOperation } from '@/lib/call-operation';
import { leaveSiteFor } from '@/lib/leave-site-for';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useAction } from '@/lib/use-action';
import { useToday } from '@/lib/use-today';
import { StartDebitDialog } from '@/shared/billing/start-debit-dialog';
import { Notice } from '@/ui/notice';
import type { Choice } from '../use-plan-choice';

type OneOff = 'card' | 'transfer';

export interface PaymentWay {
  id: OneOff | 'debit';
  title: string;
  description: string;
  /** For a button that stands apart from the title. */
  action: string;
  icon: LucideIcon;
  /** `waiting` while another way is starting. */
  state: 'ready' | 'busy' | 'waiting' | 'unavailable';
  start: () => void;
}

const describeOffer = ({ amount, startsOn }: DebitOffer) =>
  `${formatMoney(amount)} por mes, desde ${startsOn ? `el ${formatDay(startsOn)}` : 'hoy'}`;

/** The ways to pay for a choice. `outcome` is the refusal or the dialog that starting one led to. */
export function usePaymentWays(choice: Choice, prices: PriceList) {
  const member = useMember();
  const today = useToday();
  const navigate = useNavigate();
  const [started, setStarted] = useState<OneOff>();
  const [isStartingDebit, setStartingDebit] = useState(false);
  const pay = useAction(async (way: OneOff) => {
    setStarted(way);
    const { id: orderId } = await callOperation('placeOrder', choice);
    if (way === 'transfer') await navigate(paths.transfer, { state: orderId });
    else await leaveSiteFor((await callOperation('startCheckout', { orderId })).url);
  });
  const offer = choice.billing === 'monthly' && debitOffer(member, choice.planId, prices, today);

  function stateOf(way: PaymentWay['id']) {
    if (!pay.isRunning) return 'ready';
    return way === started ? 'busy' : 'waiting';
  }

  const card: PaymentWay = {
    id: 'card',
    title: 'Mercado Pago',
    description: 'Un pago, con tarjeta o dinero en cuenta',
    action: 'Pagar con Mercado Pago',
    icon: CreditCard,
    state: stateOf('card'),
    start: () => pay.run('card'),
  };
  const debit: PaymentWay | false = offer && {
    id: 'debit',
    title: 'Débito automático',
    description: offer.ok ? describeOffer(offer.value) : offer.error,
    action: 'Pagar con débito automático',
    icon: CalendarSync,
    state: offer.ok ? stateOf('debit') : 'unavailable',
    start: () => setStartingDebit(true),
  };
  const transfer: PaymentWay = {
    id: 'transfer',
    title: 'Transferencia bancaria',
    description: 'Desde su banco o billetera',
    action: 'Pagar por transferencia bancaria',
    icon: Landmark,
    state: stateOf('transfer'),
    start: () => pay.run('transfer'),
  };

  const outcome = (
    <>
      {pay.refusal && <Notice tone="danger">{pay.refusal.message}</Notice>}
      {isStartingDebit && offer && offer.ok && (
        <StartDebitDialog
          planId={choice.planId}
          offer={offer.value}
          onClose={() => setStartingDebit(false)}
        />
      )}
    </>
  );
  const ways = [card, transfer];
  // A way that cannot be used goes last, and only says why.
  if (debit) ways.splice(debit.state === 'unavailable' ? 2 : 1, 0, debit);
  return { ways, card, outcome };
}
