import { rejectionTasks } from '@cobijo/domain/cover/member-tasks/member-tasks';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { TaskNotice } from '../tasks/task-notice';
import { useRejectedTransfer } from '../tasks/use-rejected-transfer';

export function RejectionNotice() {
  const facts = { member: useMember(), rejectedTransfer: useRejectedTransfer() };
  const [task] = rejectionTasks(facts, useToday());
  return task && <TaskNotice task={task} />;
}
