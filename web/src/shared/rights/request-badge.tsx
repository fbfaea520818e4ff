import type { RequestStatus } from '@cobijo/domain/rights/requests/records';
import { STATUS_NAMES } from '@cobijo/domain/rights/requests/wording';
import { Badge } from '@/ui/badge';

const TONES = {
  unmatched: 'neutral',
  unconfirmed: 'warning',
  open: 'info',
  done: 'success',
  refused: 'danger',
  discarded: 'neutral',
} as const;

export const RequestBadge = ({ status }: { status: RequestStatus }) => (
  <Badge tone={TONES[status]}>{STATUS_NAMES[status]}</Badge>
);
