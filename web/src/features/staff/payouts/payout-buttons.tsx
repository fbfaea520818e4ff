import { changeSinceFiled } from '@cobijo/domain/billing/payouts/filing';
import type { Payout } from '@cobijo/domain/billing/payouts/records';
import {
  isOfErasedMember,
  takesAccountDirectly,
} from '@cobijo/domain/billing/payouts/refund-account';
import { useState } from 'react';
import { RecordAccountButton } from '@/shared/staff/refund-payout';
import { Button } from '@/ui/button';
import { MarkPaidDialog } from './mark-paid-dialog';
import styles from './payouts.module.css';
import { CloseExcessDialog, ConfirmOwedDialog, ReleaseDialog } from './review-dialogs';
import { UndoPaymentDialog } from './undo-payment-dialog';

type Step = 'pay' | 'undo' | 'release' | 'confirm' | 'excess';

function stepsFor(payout: Payout, mayPay: boolean): [Step, string][] {
  const { source, payment, filed, account, isUnderReview, excess } = payout;
  if (payment) {
    if (!excess) return [['undo', 'Deshacer']];
    return excess.status === 'open'
      ? [
          ['excess', 'Resolver'],
          ['undo', 'Deshacer'],
        ]
      : [];
  }
  const steps: [Step, string][] = [];
  const isDoubted = source.kind === 'refund' && isUnderReview;
  // The insurer pays a claim with no account of ours.
  const isPayable = !!filed || (!isDoubted && (!!account || source.kind === 'claim'));
  if (isDoubted) steps.push(['confirm', 'Ya lo revisé']);
  if (mayPay && isPayable)
    steps.push(['pay', changeSinceFiled(payout) ? 'Ya se transfirió' : 'Marcar como pagado']);
  if (filed) steps.push(['release', 'Quitar del lote']);
  return steps;
}

function StepDialog({ step, ...about }: { step: Step; payout: Payout; onClose: () => void }) {
  const { filed } = about.payout;
  switch (step) {
    case 'pay':
      return <MarkPaidDialog {...about} />;
    case 'undo':
      return <UndoPaymentDialog {...about} />;
    case 'release':
      return filed && <ReleaseDialog {...about} filed={filed} />;
    case 'confirm':
      return <ConfirmOwedDialog {...about} />;
    case 'excess':
      return <CloseExcessDialog {...about} />;
  }
}

export function PayoutButtons({ payout, mayPay }: { payout: Payout; mayPay: boolean }) {
  // As it was when the dialog opened, so that an account changed meanwhile is refused.
  const [opened, setOpened] = useState<{ step: Step; payout: Payout } | null>(null);
  const { id, status, filed, account } = payout;
  const isErased = isOfErasedMember(payout);
  return (
    <div className={styles.buttons}>
      {stepsFor(payout, mayPay).map(([step, label]) => (
        <Button
          key={step}
          size="sm"
          variant={step === 'undo' || step === 'release' ? 'ghost' : 'secondary'}
          onClick={() => setOpened({ step, payout })}
        >
          {label}
        </Button>
      ))}
      {takesAccountDirectly(payout, isErased) && status === 'due' && !filed && (
        <RecordAccountButton
          payoutId={id}
          isErased={isErased}
          size="sm"
          variant={account ? 'ghost' : 'secondary'}
        >
          {account ? 'Cambiar la cuenta' : 'Cargar la cuenta'}
        </RecordAccountButton>
      )}
      {opened && <StepDialog {...opened} onClose={() => setOpened(null)} />}
    </div>
  );
}
