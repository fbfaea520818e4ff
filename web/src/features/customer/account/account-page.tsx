import { standingOn } from '@cobijo/domain/membership/standing';
import { isCovered } from '@cobijo/domain/membership/states';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { AnonymousReportsNotice } from '@/shared/billing/anonymous-reports-notice';
import { HeldPaymentsNotice } from '@/shared/billing/held-payments-notice';
import { useHeldPayments } from '@/shared/billing/use-held-payments';
import { useLedgerToReplay } from '@/shared/billing/use-ledger';
import { useSyncOnArrival } from '@/shared/billing/use-sync-on-arrival';
import { ReviewNotices } from '@/shared/cover/underwriting/review-notices';
import { LogoutButton } from '@/shared/session/logout-button';
import { Stack } from '@/ui/layout';
import { Page } from '@/ui/page';
import { AccountHeading } from './account-heading';
import styles from './account.module.css';
import { AddressNotice } from './address-notice';
import { CertificateCard } from './certificate-card';
import { ClaimsLink, ProofWantedNotices } from './claims-link';
import { ContactCard } from './contact-card';
import { CoverLinks } from './cover-links';
import { DebitCard } from './debit/debit-card';
import { DebitWarningNotice } from './debit/debit-warning-notice';
import { DeclarationCard } from './declaration-card';
import { DeclarationRequest } from './declaration-request';
import { DetailsCard } from './details-card';
import { PaymentHistory } from './history/payment-history';
import { HowToUse } from './how-to-use';
import { MembershipStatus } from './membership-status';
import { MoneyNotices } from './money-notices';
import { OverchargeNotice } from './overcharge-notice';
import { PlanCard } from './plan-card';
import { RejectionNotice } from './rejection-notice';
import { RightsCard, UnconfirmedRequestNotice } from './rights-card';
import { hasPolicy } from './standings';
import { UndoneApprovalNotice } from './undone-approval-notice';
import { VerifyReminder } from './verify-reminder';

export function AccountPage() {
  const member = useMember();
  const standing = standingOn(member.membership, useToday());
  const held = useHeldPayments(member.id);
  const ledger = useLedgerToReplay(member);
  useSyncOnArrival();
  return (
    <Page title="Mi cuenta" width="wide" actions={<LogoutButton />}>
      <AccountHeading />
      <div className={styles.columns}>
        <Stack gap={5}>
          <Stack gap={5} aria-live="polite">
            <AddressNotice />
            <ProofWantedNotices />
            <UnconfirmedRequestNotice />
            <RejectionNotice />
            <UndoneApprovalNotice ledger={ledger} />
            <AnonymousReportsNotice />
            <DeclarationRequest />
            <ReviewNotices />
            <MoneyNotices />
            <OverchargeNotice />
            <HeldPaymentsNotice payments={held} />
            <MembershipStatus standing={standing} hasHeldPayment={held.length > 0} />
            {held.length === 0 && <DebitWarningNotice ledger={ledger} />}
          </Stack>
          {hasPolicy(standing) && standing.state !== 'active' && <PlanCard standing={standing} />}
          <ClaimsLink />
          {hasPolicy(standing) && <CoverLinks />}
          <CertificateCard isCovered={isCovered(standing.state)} />
          <DebitCard />
          {isCovered(standing.state) && <HowToUse />}
          <PaymentHistory />
        </Stack>
        <Stack gap={5}>
          <DetailsCard />
          <DeclarationCard />
          <ContactCard />
          <RightsCard />
          <VerifyReminder />
        </Stack>
      </div>
    </Page>
  );
}
