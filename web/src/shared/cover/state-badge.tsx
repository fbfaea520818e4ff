import { STATE_NAMES } from '@cobijo/domain/membership/states';
import type { MembershipState } from '@cobijo/domain/membership/types';
import { Badge } from '@/ui/badge';

const TONES = {
  none: 'neutral',
  pending: 'info',
  active: 'success',
  grace: 'warning',
  suspended: 'danger',
  lapsed: 'neutral',
  ended: 'neutral',
} as const;

export const StateBadge = ({ state }: { state: MembershipState }) => (
  <Badge tone={TONES[state]}>{STATE_NAMES[state]}</Badge>
);
