import { CLAIM_STATUS_NAMES, type ClaimStatus } from '@cobijo/domain/people/members/claim-summary';
import { Badge } from '@/ui/badge';

const TONES = {
  reported: 'info',
  'awaiting-proof': 'warning',
  accepted: 'success',
  rejected: 'danger',
  withdrawn: 'neutral',
  paid: 'success',
} as const;

export const ClaimBadge = ({ status }: { status: ClaimStatus }) => (
  <Badge tone={TONES[status]}>{CLAIM_STATUS_NAMES[status]}</Badge>
);
