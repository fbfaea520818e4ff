import { bouncedRefundPosting, type BouncedStep } from '@cobijo/domain/billing/journal/postings';
import { fullName } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { MemberRequest } from '@cobijo/domain/rights/requests/records';
import type { Centavos } from '@cobijo/domain/shared/money';
import { ERASED_NAME } from '@cobijo/domain/shared/personal-data/declaration';
import type { Change } from '../../platform/change';
import { newId } from '../../platform/random';
import { bookNew } from './book';
import { refundDayIn } from './follow-money';

/** For whoever changes a task's `bounced` by `amount`, in the same transaction. */
export async function bookBouncedRefund(
  change: Change,
  { id, code, memberId }: MemberRequest & { memberId: string },
  step: BouncedStep,
  amount: Centavos,
): Promise<void> {
  if (amount === 0) return;
  const member = await change.get(collections.members.doc(memberId));
  const about = {
    sourceId: id,
    reference: code,
    memberId,
    name: member ? fullName(member) : ERASED_NAME,
  };
  const day = refundDayIn(change, memberId);
  await bookNew(
    change,
    bouncedRefundPosting(step, { ...about, id: `bounced-${newId()}`, day, amount }),
  );
}
