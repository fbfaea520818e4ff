import { isLeaving } from '@cobijo/domain/membership/ending';
import { stateOn } from '@cobijo/domain/membership/standing';
import { isCovered } from '@cobijo/domain/membership/states';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { ReviewFacts } from '@/shared/billing/review-facts';
import { ReviewNotices } from '@/shared/cover/underwriting/review-notices';
import { Card } from '@/ui/card';
import { PaymentNews } from '../payments/payment-news';
import { RefundOwed } from '../payments/refund-owed';
import { CertificateCard } from './certificate-card';
import { ContactCard } from './contact-card';
import styles from './home.module.css';

/** What has happened, or is under way, and asks nothing of the member. */
export function HomeNews() {
  const { membership } = useMember();
  const { term } = membership;
  const isPending = stateOn(membership, useToday()) === 'pending';
  return (
    <>
      <PaymentNews />
      {term && isLeaving(term) && <RefundOwed term={term} />}
      <ReviewNotices withoutQuestions />
      {isPending && (
        <Card title="Su pago" className={styles.card}>
          <ReviewFacts />
        </Card>
      )}
    </>
  );
}

export function HomeDetails() {
  const state = stateOn(useMember().membership, useToday());
  return (
    <>
      <CertificateCard isCovered={isCovered(state)} />
      <ContactCard />
    </>
  );
}
