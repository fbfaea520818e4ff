import { isLeftToDebit } from '@cobijo/domain/billing/cards/debit';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { useRenewalPromise } from '@/shared/billing/use-renewal-promise';
import { ButtonLink } from '@/ui/button';
import { Cluster, Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { ReportTransfer } from '../tasks/report-transfer';
import styles from './payments.module.css';
import type { StandingInTerm } from '../standings';

export const RenewalInReview = () => (
  <Notice title="Pago en revisión">
    Estamos verificando su pago. No hace falta que vuelva a pagar: una vez aprobado, cuenta desde el
    día en que lo hizo.
  </Notice>
);

interface AmountDueProps {
  standing: StandingInTerm;
  label: string;
  isQuiet: boolean;
}

export function AmountDue({ standing, label, isQuiet }: AmountDueProps) {
  const promise = useRenewalPromise();
  if (!promise || standing.inReview) return null;
  const { due, lastDayAtThisAmount, lastDayToPay } = promise;
  if (isQuiet)
    return (
      <Muted small>
        {label}: {formatMoney(due.total)}
      </Muted>
    );
  return (
    <div>
      <Muted small>{label}</Muted>
      <p className={styles.amount}>{formatMoney(due.total)}</p>
      {lastDayAtThisAmount < lastDayToPay && (
        <Muted small>Hasta el {formatDay(lastDayAtThisAmount)}. Después se suma otra cuota.</Muted>
      )}
    </div>
  );
}

interface RenewLinkProps {
  standing: StandingInTerm;
  label: string;
  variant?: 'primary' | 'ghost';
}

export function RenewLink({ standing, label, variant = 'primary' }: RenewLinkProps) {
  const member = useMember();
  const today = useToday();
  const promise = useRenewalPromise();
  if (isLeftToDebit(member, today)) return null;
  // Only a term with an ending can be paid in full, so only then is the quote waited for.
  if (standing.inReview || (standing.term.ending && !promise)) return null;
  return (
    <Cluster gap={1}>
      <ButtonLink to={paths.payment} variant={variant}>
        {label}
      </ButtonLink>
      <ReportTransfer term={standing.term} />
    </Cluster>
  );
}
