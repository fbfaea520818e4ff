import { useMember } from '@/lib/session/session';
import { AnonymousReportsNotice } from '@/shared/billing/anonymous-reports-notice';
import { HeldPaymentsNotice } from '@/shared/billing/held-payments-notice';
import { useHeldPayments } from '@/shared/billing/use-held-payments';
import { useLedgerToReplay } from '@/shared/billing/use-ledger';
import { MoneyNotices } from './money-notices';
import { OverchargeNotice } from './overcharge-notice';
import { UndoneApprovalNotice } from './undone-approval-notice';

/** The e-mails about these lead to the home page, so it shows them too. */
export function PaymentNews() {
  const member = useMember();
  return (
    <>
      <UndoneApprovalNotice ledger={useLedgerToReplay(member)} />
      <AnonymousReportsNotice />
      <MoneyNotices />
      <OverchargeNotice />
      <HeldPaymentsNotice payments={useHeldPayments(member.id)} />
    </>
  );
}
