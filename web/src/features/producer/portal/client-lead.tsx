import { leadOfRow } from '@cobijo/domain/producers/leads/lead';
import type { InsuredRow } from '@cobijo/domain/producers/records';
import { useToday } from '@/lib/use-today';
import { LeadProgress } from '@/shared/proposals/lead-item';
import { Card } from '@/ui/card';
import { Cluster, Muted } from '@/ui/layout';
import { LeadActions } from './lead-actions';
import { useLeadNotes } from './use-lead-notes';

/** The producer's note on a client and, while they are buying, how far they have got. */
export function ClientLead({ row }: { row: InsuredRow }) {
  const lead = leadOfRow(row, useToday());
  const note = useLeadNotes([row.id])(row.id);
  const isProspect = lead.step !== 'paid';
  return (
    <Card title="Seguimiento">
      {isProspect && <LeadProgress lead={lead} />}
      {note === '' ? <Muted>No anotó nada sobre este cliente.</Muted> : <p>{note}</p>}
      <Cluster gap={2}>
        <LeadActions memberId={row.id} lead={lead} note={note} hasMessage={isProspect} />
      </Cluster>
    </Card>
  );
}
