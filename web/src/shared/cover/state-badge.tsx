import { SHOWN_STATE_NAMES, type ShownState } from '@cobijo/domain/membership/shown-state';
import { Badge } from '@/ui/badge';

const TONES = {
  none: 'neutral',
  pending: 'info',
  active: 'success',
  grace: 'warning',
  leaving: 'info',
  suspended: 'danger',
  lapsed: 'neutral',
  ended: 'neutral',
} as const;

export const StateBadge = ({ state }: { state: ShownState }) => (
  <Badge tone={TONES[state]}>{SHOWN_STATE_NAMES[state]}</Badge>
);
