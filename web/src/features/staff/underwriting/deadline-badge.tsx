import type { EntryReview } from '@cobijo/domain/cover/underwriting/records';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { useToday } from '@/lib/use-today';
import { Badge } from '@/ui/badge';

export function DeadlineBadge({ review: { turn, dueOn, pausedOn } }: { review: EntryReview }) {
  const today = useToday();
  if (pausedOn) return <Badge>Detenida: póliza no vigente</Badge>;
  if (!dueOn) return <Badge>Terminada</Badge>;
  if (turn === 'member') return <Badge>Puede responder hasta el {formatDay(dueOn)}</Badge>;
  if (dueOn < today) return <Badge tone="danger">Venció el {formatDay(dueOn)}</Badge>;
  if (dueOn === today) return <Badge tone="warning">Vence hoy</Badge>;
  return <Badge tone="info">Decidir hasta el {formatDay(dueOn)}</Badge>;
}
