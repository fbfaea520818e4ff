import { isLeftToDebit } from '@cobijo/domain/billing/cards/debit';
import { quote } from '@cobijo/domain/billing/orders/quote';
import { formatMoney } from '@cobijo/domain/shared/money';
import { paths } from '@/lib/paths';
import { usePrices } from '@/shared/billing/use-prices';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { ButtonLink } from '@/ui/button';
import { Cluster, Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { ReportTransfer } from './report-transfer';
import type { StandingInTerm } from './standings';

/** What a plain renewal costs today. Null with nothing to pay, undefined until prices are known. */
function useRenewalQuote({ term }: StandingInTerm) {
  const { membership } = useMember();
  const today = useToday();
  const prices = usePrices();
  if (prices.status !== 'ready') return undefined;
  return quote(membership, term.renewsAs, prices.prices.list, today);
}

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
  const due = useRenewalQuote(standing);
  if (!due || standing.inReview) return null;
  if (isQuiet)
    return (
      <Muted small>
        {label}: {formatMoney(due.total)}
      </Muted>
    );
  return (
    <p>
      {label}: <strong>{formatMoney(due.total)}</strong>
    </p>
  );
}

interface RenewLinkProps {
  standing: StandingInTerm;
  label: string;
  variant?: 'primary' | 'light' | 'ghost';
}

export function RenewLink({ standing, label, variant = 'primary' }: RenewLinkProps) {
  const member = useMember();
  const today = useToday();
  const due = useRenewalQuote(standing);
  if (isLeftToDebit(member, today)) return null;
  // Only a term with an ending can be paid in full, so only then is the quote waited for.
  if (standing.inReview || (standing.term.ending && !due)) return null;
  return (
    <Cluster>
      <ButtonLink to={paths.payment} variant={variant}>
        {label}
      </ButtonLink>
      <ReportTransfer term={standing.term} />
    </Cluster>
  );
}
