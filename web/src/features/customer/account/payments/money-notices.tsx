import { lateDeclineNews } from '@cobijo/domain/billing/cards/decline-news';
import { heldNews } from '@cobijo/domain/billing/held-payments/held-news';
import { isStillNews } from '@cobijo/domain/billing/ledger/member-news';
import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import { reversalNews } from '@cobijo/domain/billing/ledger/reversal-news';
import { isToldAsReversal } from '@cobijo/domain/billing/transfers/undo-news';
import { refundsInFull } from '@cobijo/domain/membership/ending';
import { queries } from '@cobijo/domain/registry/queries';
import { describeLostRefund } from '@cobijo/domain/rights/requests/refund-told';
import { dataOf } from '@/lib/live/live';
import { useLatest } from '@/lib/live/use-latest';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { NewsNotice } from '@/shared/billing/news-notice';
import { useLedgerWithRefunds } from '@/shared/billing/use-ledger';
import { useOpenOrder } from '@/shared/billing/use-open-order';
import { ButtonLink } from '@/ui/button';
import { useRefundTask } from './use-refund-task';

const IF_MISTAKEN = 'Si cree que es un error';

function ReversalNotice({ reversal }: { reversal: LedgerEntry & { kind: 'reversal' } }) {
  const { id, membership } = useMember();
  const today = useToday();
  const payment = dataOf(useLedgerWithRefunds(id))?.rows.find(
    (each) => each.id === reversal.reverses,
  );
  const task = useRefundTask(reversal.termId);
  if (!payment || task === undefined) return null;
  const news = reversalNews(payment, reversal.reason, membership, today);
  const paragraphs = [...news.paragraphs, ...describeLostRefund(payment.id, task)];
  return <NewsNotice tone="warning" news={{ ...news, paragraphs }} writeWhen={IF_MISTAKEN} />;
}

/** A refund, a chargeback or an annulment, until another payment follows it. */
function ReturnedPaymentNotice() {
  const { id, membership } = useMember();
  const today = useToday();
  const entry = dataOf(useLatest(queries.ledgerOf(id)));
  const reversal = entry?.kind === 'reversal' && isStillNews(entry.paidOn, today) ? entry : null;
  if (!reversal || !isToldAsReversal(reversal)) return null;
  // Whoever withdrew or was not admitted expects this money, and follows it with their request.
  if (reversal.reason === 'refund' && refundsInFull(membership.term?.ending)) return null;
  return <ReversalNotice reversal={reversal} />;
}

function HeldOutcomeNotice() {
  const today = useToday();
  const held = dataOf(useLatest(queries.heldOutcomesOf(useMember().id)));
  const news = held?.outcomeToldOn && isStillNews(held.outcomeToldOn, today) && heldNews(held);
  return news && <NewsNotice news={news} writeWhen={IF_MISTAKEN} />;
}

/** A card payment that was declined after its review, while its order is still to be paid. */
function LateDeclineNotice() {
  const { inReview } = useMember().membership;
  const today = useToday();
  const order = dataOf(useOpenOrder());
  if (!order?.cardAttempt?.wasInReview || inReview || !isStillNews(order.lastDay, today))
    return null;
  return (
    <NewsNotice
      tone="danger"
      news={lateDeclineNews(order, order.cardAttempt, true)}
      action={
        <ButtonLink to={paths.payment} variant="secondary" size="sm">
          Pagar de nuevo
        </ButtonLink>
      }
    />
  );
}

/** What happened to the member's money while they were away. Each was also sent by e-mail. */
export const MoneyNotices = () => (
  <>
    <LateDeclineNotice />
    <ReturnedPaymentNotice />
    <HeldOutcomeNotice />
  </>
);
