import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ListPage } from '@/lib/live/use-live-list';
import { Button } from './button';
import { Cluster, Muted } from './layout';

interface PagerProps {
  page: ListPage<unknown>;
  /** Tells apart the pagers of one screen. */
  label?: string;
}

export function Pager({ page: { number, next, previous }, label = 'Páginas' }: PagerProps) {
  if (!next && !previous) return null;
  const look = { variant: 'secondary', size: 'sm' } as const;
  return (
    <nav aria-label={label}>
      <Cluster justify="between" gap={2}>
        <Button {...look} icon={ChevronLeft} disabled={!previous} onClick={() => previous?.()}>
          Anterior
        </Button>
        <Muted small>Página {number}</Muted>
        <Button {...look} iconAfter={ChevronRight} disabled={!next} onClick={() => next?.()}>
          Siguiente
        </Button>
      </Cluster>
    </nav>
  );
}
