import type { Quote } from '@cobijo/domain/billing/orders/quote';
import type { PriceList } from '@cobijo/domain/catalogue/prices';
import { formatMoney } from '@cobijo/domain/shared/money';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { ReviewAheadNotice } from '@/shared/billing/review-ahead-notice';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { RadioCards } from '@/ui/form/radio-cards';
import { Muted } from '@/ui/layout';
import { useIsRetry } from '../retry';
import type { Choice } from '../use-plan-choice';
import { AlreadyTransferred } from './already-transferred';
import { CoverStart } from './cover-start';
import styles from './options.module.css';
import { usePaymentWays, type PaymentWay } from './use-payment-ways';
import { WithdrawalRight } from './withdrawal-right';

interface FirstPaymentProps {
  choice: Choice;
  due: Quote;
  prices: PriceList;
  /** Who is covered, for the buyer to check. */
  children: ReactNode;
}

/** The way to pay is picked first. Its one button stands after all that a buyer must be told. */
export function FirstPayment({ choice, due, prices, children }: FirstPaymentProps) {
  const { ways, card, outcome } = usePaymentWays(choice, prices);
  const [picked, pick] = useState<PaymentWay['id']>();
  const way = ways.find(({ id, state }) => id === picked && state !== 'unavailable') ?? card;
  const button = useRef<HTMLButtonElement>(null);
  const isRetry = useIsRetry();
  useEffect(() => {
    if (!isRetry) return;
    // After the router has sent the new page to its top.
    const frame = requestAnimationFrame(() => button.current?.focus());
    return () => cancelAnimationFrame(frame);
  }, [isRetry]);

  return (
    <>
      <RadioCards
        name="way"
        label="Medio de pago"
        layout="compact"
        value={way.id}
        onChange={pick}
        options={ways.map(({ id, title, description, state, icon: Icon }) => ({
          value: id,
          label: title,
          description,
          aside: <Icon size={22} />,
          disabled: state === 'unavailable' || state === 'waiting',
        }))}
      />
      <Card title="Antes de pagar" className={styles.tight}>
        {children}
        <CoverStart choice={choice} due={due} />
        <ReviewAheadNotice />
        <WithdrawalRight />
        <AlreadyTransferred />
        <Muted className={styles.centred}>
          Va a pagar <strong>{formatMoney(due.total)}</strong>.
        </Muted>
        <Button
          ref={button}
          size="lg"
          block
          className={styles.pay}
          busy={way.state !== 'ready'}
          onClick={way.start}
        >
          {way.action}
        </Button>
        {outcome}
      </Card>
    </>
  );
}
