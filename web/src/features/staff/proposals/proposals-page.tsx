import { clientOn } from '@cobijo/domain/producers/client-standing';
import { insuredRowOf } from '@cobijo/domain/producers/insured-row';
import { leadOfRow } from '@cobijo/domain/producers/leads/lead';
import type { Proposal } from '@cobijo/domain/producers/proposals/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { Send } from 'lucide-react';
import { callOperation } from '@/lib/call-operation';
import { dataOf } from '@/lib/live/live';
import { useLiveList } from '@/lib/live/use-live-list';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { paths } from '@/lib/paths';
import { useToday } from '@/lib/use-today';
import { StateBadge } from '@/shared/cover/state-badge';
import { LeadItem, LeadList, LeadMessageButton } from '@/shared/proposals/lead-item';
import { NewProposalButton } from '@/shared/proposals/new-proposal-button';
import { NoteButton } from '@/shared/proposals/note-button';
import { ProposalItem } from '@/shared/proposals/proposal-item';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import { EmptyState } from '@/ui/states';

/** Few, because an accepted one reads its member too. */
const ROWS_PER_PAGE = 8;

function AcceptedItem({ proposal, memberId }: { proposal: Proposal; memberId: string }) {
  const today = useToday();
  const member = dataOf(useLiveRecord(collections.members.doc(memberId)));
  if (!member) return null;
  const row = insuredRowOf(member);
  const [lead, { state }] = [leadOfRow(row, today), clientOn(row, today)];
  const hasPaid = lead.step === 'paid';
  return (
    <LeadItem
      lead={lead}
      to={paths.adminMember(memberId)}
      note={proposal.note}
      badge={hasPaid ? <StateBadge state={state} /> : undefined}
    >
      {(!hasPaid || state === 'active') && <LeadMessageButton lead={lead} />}
      <NoteButton
        name={lead.name}
        note={proposal.note}
        onSave={(note) => callOperation('noteProposal', { proposalId: proposal.id, note })}
      />
    </LeadItem>
  );
}

export function ProposalsPage() {
  const proposals = useLiveList(queries.ownProposals(), ROWS_PER_PAGE);
  return (
    <StaffScreen
      title="Propuestas"
      lead="Las ventas que empieza nuestro equipo, sin productor. Las más recientes van primero."
      aside={<NewProposalButton />}
    >
      <h2 className="visually-hidden">Propuestas enviadas</h2>
      <LiveView live={proposals}>
        {(page) => (
          <>
            {page.rows.length === 0 ? (
              <EmptyState title="No hay propuestas en curso" icon={Send}>
                Cargue los datos de quien llama o escribe, y envíele un enlace con todo completo.
              </EmptyState>
            ) : (
              <LeadList>
                {page.rows.map((each) =>
                  each.memberId ? (
                    <AcceptedItem key={each.id} proposal={each} memberId={each.memberId} />
                  ) : (
                    <ProposalItem key={each.id} proposal={each} />
                  ),
                )}
              </LeadList>
            )}
            <Pager page={page} />
          </>
        )}
      </LiveView>
    </StaffScreen>
  );
}
