import { amountToSend, batchCodeOf, changeSinceFiled } from '@cobijo/domain/billing/payouts/filing';
import {
  PAYER_NAMES,
  payoutCaution,
  payoutTitle,
  UNDO_CAUSE_NAMES,
} from '@cobijo/domain/billing/payouts/labels';
import type { Payout, PayoutAccount } from '@cobijo/domain/billing/payouts/records';
import { isOfErasedMember } from '@cobijo/domain/billing/payouts/refund-account';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { cbuKind } from '@cobijo/domain/shared/identifiers/cbu';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { formatMoney } from '@cobijo/domain/shared/money';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { DueBadge } from '@/shared/staff/due-badge';
import { Badge } from '@/ui/badge';
import { CopyButton } from '@/ui/copy-button';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { PayoutButtons } from './payout-buttons';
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

function Notices({ payout, dutyProblem }: Pick<PayoutRowProps, 'payout' | 'dutyProblem'>) {
  const { payment, excess, account } = payout;
  const caution = payoutCaution(payout);
  const undone = payout.undone?.at(-1);
  return (
    <>
      {changeSinceFiled(payout) ? (
        <Notice tone="danger" title={caution}>
          Si el banco aún no lo transfirió, detenga esa línea y quítelo del lote.
        </Notice>
      ) : (
        caution && <Notice tone="warning">{caution}</Notice>
      )}
      {payout.hasAccountFailed && account && !payout.filed && (
        <Notice tone="warning">
          El banco no aceptó esta cuenta. Pídale otra a quien cobra, o confírmela con esa persona
          antes de enviar el pago de nuevo.
        </Notice>
      )}
      {undone && !payment && (
        <Muted small>
          {UNDO_CAUSE_NAMES[undone.cause]}: figuraba pagado el {formatDay(undone.paidOn)}
          {undone.reference && `, con la referencia ${undone.reference}`}. Compruebe en el banco que
          no cobró antes de transferir.
        </Muted>
      )}
      {excess?.status === 'open' && (
        <Notice tone="warning" title={`${formatMoney(excess.amount)} transferidos de más`}>
          Dejaron de deberse cuando el archivo ya estaba en el banco. Pida que los devuelva.
        </Notice>
      )}
      {dutyProblem && <Notice>{dutyProblem}</Notice>}
    </>
  );
}

interface PayoutRowProps {
  payout: Payout;
  /** Why the user must leave it to a colleague. */
  dutyProblem: string | null;
  /** Absent in a list where nothing is chosen. `onChange` is null for a row that cannot be. */
  choice?: { isChosen: boolean; onChange: ((isChosen: boolean) => void) | null };
}

export function PayoutRow({ payout, dutyProblem, choice }: PayoutRowProps) {
  const { name, memberId, dueOn, payment, filed } = payout;
  const { account } = payment ? payout : (filed ?? payout);
  const amount = formatMoney(amountToSend(payout));
  const title = payoutTitle(payout);
  return (
    <li className={styles.row} aria-label={`${title}, ${amount}`}>
      <div className={styles.who}>
        {choice && (
          <label className={styles.choice}>
            <input
              type="checkbox"
              checked={choice.isChosen}
              disabled={!choice.onChange}
              onChange={({ target }) => choice.onChange?.(target.checked)}
            />
            <span className="visually-hidden">
              Elegir {title}, de {name}
            </span>
          </label>
        )}
        <Stack gap={1}>
          <Cluster gap={2}>
            <strong className={styles.amount}>{amount}</strong>
            {payment ? (
              <Badge tone="success">Pagado el {formatDay(payment.paidOn)}</Badge>
            ) : (
              <DueBadge dueOn={dueOn} />
            )}
            {filed && !payment && (
              <Badge tone="info">En el lote {batchCodeOf(filed.reference)}</Badge>
            )}
          </Cluster>
          <Muted small>
            {memberId && !isOfErasedMember(payout) ? (
              <Link to={paths.adminMember(memberId)}>{name}</Link>
            ) : (
              name
            )}
            <br />
            {title}
          </Muted>
        </Stack>
      </div>
      <Stack gap={2}>
        <Notices payout={payout} dutyProblem={dutyProblem} />
        {account && payment?.paidBy !== 'insurer' && <Account {...account} />}
        {payment && (
          <Muted small>
            {PAYER_NAMES[payment.paidBy]}
            {payment.reference && `. Referencia ${payment.reference}`}
            {payout.debitId && '. Figura en el extracto'}
          </Muted>
        )}
      </Stack>
      <PayoutButtons payout={payout} mayPay={!dutyProblem} />
    </li>
  );
}
