import type { TermSummary } from '@cobijo/domain/membership/types';
import { describeRequest } from '@cobijo/domain/rights/requests/wording';
import { Notice } from '@/ui/notice';
import { useRefundTask } from './use-refund-task';

/** What we owe the member for an ended term, while we do. */
export function RefundOwed({ term }: { term: TermSummary }) {
  const task = useRefundTask(term.id);
  return task?.status === 'open' && <Notice>{describeRequest(task)}</Notice>;
}
