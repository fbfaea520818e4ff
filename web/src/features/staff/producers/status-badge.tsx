import { PRODUCER_STATUS_NAMES } from '@cobijo/domain/producers/review';
import type { ProducerStatus } from '@cobijo/domain/producers/records';
import { Badge } from '@/ui/badge';

const TONES = {
  pending: 'info',
  approved: 'success',
  rejected: 'neutral',
  suspended: 'danger',
} as const;

export const StatusBadge = ({ status }: { status: ProducerStatus }) => (
  <Badge tone={TONES[status]}>{PRODUCER_STATUS_NAMES[status]}</Badge>
);
