import { memberTasks } from '@cobijo/domain/cover/member-tasks/member-tasks';
import { KIND_NAMES } from '@cobijo/domain/rights/requests/wording';
import { dataOf } from '@/lib/live/live';
import { useMember, useOwnMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { useDueRefunds } from '@/shared/billing/use-due-refunds';
import { useHeldPayments } from '@/shared/billing/use-held-payments';
import { useLedgerToReplay } from '@/shared/billing/use-ledger';
import { useOpenOrder } from '@/shared/billing/use-open-order';
import { useRenewalPromise } from '@/shared/billing/use-renewal-promise';
import { useEntryReviews } from '@/shared/cover/underwriting/use-entry-reviews';
import { useAddressFlag } from '@/shared/mail/use-address-flag';
import { useUnconfirmedRequests } from '@/shared/rights/use-unconfirmed-requests';
import { useClaimSteps } from './use-claim-steps';
import { useRejectedTransfer } from './use-rejected-transfer';

/** What awaits the signed-in member, most pressing first. It waits for none of its reads. */
export function useTasks() {
  const member = useMember();
  const [request] = useUnconfirmedRequests(member.id);
  const facts = {
    member,
    renewal: useRenewalPromise(),
    ledger: useLedgerToReplay(member),
    openOrder: dataOf(useOpenOrder()),
    hasHeldPayment: useHeldPayments(member.id).length > 0,
    rejectedTransfer: useRejectedTransfer(),
    reviews: dataOf(useEntryReviews(member)),
    claimSteps: useClaimSteps(),
    unconfirmedRequest: request && KIND_NAMES[request.kind],
    refunds: useDueRefunds(),
    isAddressFlagged: !!useAddressFlag(useOwnMember()),
  };
  return memberTasks(facts, useToday());
}
