import { standingOn } from '@cobijo/domain/membership/standing';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { useHeldPayments } from '@/shared/billing/use-held-payments';
import { useLedgerToReplay } from '@/shared/billing/use-ledger';
import { useSyncOnArrival } from '@/shared/billing/use-sync-on-arrival';
import { Card } from '@/ui/card';
import { CopyButton } from '@/ui/copy-button';
import { DescriptionList } from '@/ui/description-list';
import { Stack } from '@/ui/layout';
import { Page, PageHeading } from '@/ui/page';
import { DebitCard } from './debit/debit-card';
import { DebitWarningNotice } from './debit/debit-warning-notice';
import { PaymentHistory } from './history/payment-history';
import { PaymentNews } from './payment-news';
import { PaymentStatus } from './payment-status';
import { RefundCards } from './refund-cards';
import { RejectionNotice } from './rejection-notice';

export function PaymentsPage() {
  const member = useMember();
  const standing = standingOn(member.membership, useToday());
  const hasHeldPayment = useHeldPayments(member.id).length > 0;
  const ledger = useLedgerToReplay(member);
  const { referenceCode } = member;
  const copy = <CopyButton text={referenceCode} label="código de referencia" />;
  useSyncOnArrival();
  return (
    <Page title="Pagos">
      <PageHeading title="Pagos" />
      <RefundCards />
      <Stack aria-live="polite">
        <PaymentStatus standing={standing} hasHeldPayment={hasHeldPayment} />
        {!hasHeldPayment && <DebitWarningNotice ledger={ledger} />}
        <RejectionNotice />
        <PaymentNews />
      </Stack>
      <DebitCard />
      <PaymentHistory />
      <Card tone="soft">
        <DescriptionList
          items={[{ term: 'Código para transferencias', value: referenceCode, action: copy }]}
        />
      </Card>
    </Page>
  );
}
