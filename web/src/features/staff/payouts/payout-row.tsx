import {
  PAYER_NAMES,
  payoutCaution,
  payoutTitle,
  UNDO_CAUSE_NAMES,
} from '@cobijo/domain/billing/payouts/labels';
import type { Payout, PayoutAccount } from '@cobijo/domain/billing/payouts/records';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { cbuKind } from '@cobijo/domain/shared/identifiers/cbu';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { formatMoney } from '@cobijo/domain/shared/money';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { DueBadge } from '@/shared/staff/due-badge';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { CopyButton } from '@/ui/copy-button';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { MarkPaidDialog } from './mark-paid-dialog';
import { UndoPaymentDialog } from './undo-payment-dialog';
import styles from './payouts.module.css';

const Account = ({ holderName, taxId, cbu }: PayoutAccount) => (
  <div>
    <Cluster gap={1}>
      <strong className={styles.digits}>
        {cbuKind(cbu)} {cbu}
      </strong>
      <CopyButton text={cbu} label={`el ${cbuKind(cbu)} de ${holderName}`} />
    </Cluster>
    <Muted small>
      {holderName} · CUIL o CUIT {formatCuil(taxId)}
    </Muted>
  </div>
);

export function PayoutRow({ payout }: { payout: Payout }) {
  // As it was when the dialog opened, so that an account changed meanwhile is refused.
  const [marking, setMarking] = useState<Payout | null>(null);
  const [isUndoing, setUndoing] = useState(false);
  const undone = payout.undone?.at(-1);
  const { amount, name, memberId, dueOn, account, payment } = payout;
  const caution = payoutCaution(payout);
  return (
    <li className={styles.row} aria-label={`${payoutTitle(payout)}, ${formatMoney(amount)}`}>
      <Stack gap={1}>
        <Cluster gap={3}>
          <strong className={styles.amount}>{formatMoney(amount)}</strong>
          {payment ? (
            <Badge tone="success">Pagado el {formatDay(payment.paidOn)}</Badge>
          ) : (
            <DueBadge dueOn={dueOn} />
          )}
        </Cluster>
        <Muted small>
          {memberId ? <Link to={paths.adminMember(memberId)}>{name}</Link> : name} ·{' '}
          {payoutTitle(payout)}
        </Muted>
      </Stack>
      <Stack gap={2}>
        {caution && <Notice tone="warning">{caution}</Notice>}
        {undone && !payment && (
          <Notice tone="warning" title={UNDO_CAUSE_NAMES[undone.cause]}>
            Figuraba pagado el {formatDay(undone.paidOn)}
            {undone.reference && `, con la referencia ${undone.reference}`}. Compruebe en el banco
            que no cobró antes de transferir.
          </Notice>
        )}
        {account && payment?.paidBy !== 'insurer' && <Account {...account} />}
      </Stack>
      {payment ? (
        <Cluster gap={2}>
          <Muted small>
            {PAYER_NAMES[payment.paidBy]}
            {payment.reference && `. Referencia ${payment.reference}`}
          </Muted>
          <Button size="sm" variant="ghost" onClick={() => setUndoing(true)}>
            Deshacer
          </Button>
        </Cluster>
      ) : (
        <Button
          size="sm"
          variant={caution ? 'secondary' : 'primary'}
          onClick={() => setMarking(payout)}
        >
          Marcar como pagado
        </Button>
      )}
      {marking && <MarkPaidDialog payout={marking} onClose={() => setMarking(null)} />}
      {isUndoing && <UndoPaymentDialog payout={payout} onClose={() => setUndoing(false)} />}
    </li>
  );
}
