import { fullName } from '@cobijo/domain/people/members/records';
import { clientOn } from '@cobijo/domain/producers/client-standing';
import { leadOfRow } from '@cobijo/domain/producers/leads/lead';
import type { InsuredRow } from '@cobijo/domain/producers/records';
import { queries } from '@cobijo/domain/registry/queries';
import { addDays } from '@cobijo/domain/shared/calendar/days';
import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import { useId, type ReactNode } from 'react';
import { useLiveList } from '@/lib/live/use-live-list';
import { paths } from '@/lib/paths';
import { useToday } from '@/lib/use-today';
import { LeadItem, LeadList } from '@/shared/proposals/lead-item';
import { NewProposalButton } from '@/shared/proposals/new-proposal-button';
import { ProposalItem } from '@/shared/proposals/proposal-item';
import { Muted, Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Main, PageHeading } from '@/ui/page';
import { Pager } from '@/ui/pager';
import { ClientState } from './client-state';
import { LeadActions } from './lead-actions';
import { useLeadNotes } from './use-lead-notes';
import { useProducer } from './use-producer';

const ROWS_PER_PAGE = 10;
const RECENT_DAYS = 7;

interface LeadSectionProps<Doc> {
  title: string;
  emptyText: string;
  query: QueryShape<Doc>;
  children: (rows: Doc[]) => ReactNode;
}

function LeadSection<Doc>({ title, emptyText, query, children }: LeadSectionProps<Doc>) {
  const titleId = useId();
  return (
    <Stack as="section" gap={3} aria-labelledby={titleId}>
      <h2 id={titleId}>{title}</h2>
      <LiveView live={useLiveList(query, ROWS_PER_PAGE)}>
        {(page) => (
          <>
            {page.rows.length === 0 ? (
              <Muted>{emptyText}</Muted>
            ) : (
              <LeadList>{children(page.rows)}</LeadList>
            )}
            <Pager page={page} label={`Páginas: ${title}`} />
          </>
        )}
      </LiveView>
    </Stack>
  );
}

function SignUps({ rows }: { rows: InsuredRow[] }) {
  const today = useToday();
  const noteOn = useLeadNotes(rows.map(({ id }) => id));
  return rows.map((row) => {
    const [lead, note] = [leadOfRow(row, today), noteOn(row.id)];
    const hasPaid = lead.step === 'paid';
    return (
      <LeadItem
        key={row.id}
        lead={lead}
        to={paths.producerClient(row.id)}
        note={note ?? ''}
        badge={hasPaid ? <ClientState row={row} today={today} /> : undefined}
      >
        <LeadActions
          memberId={row.id}
          lead={lead}
          note={note}
          hasMessage={!hasPaid || clientOn(row, today).state === 'active'}
        />
      </LeadItem>
    );
  });
}

export function LeadsPage() {
  const producer = useProducer();
  const producerName = fullName(producer);
  const today = useToday();
  return (
    <Main title="Propuestas">
      <PageHeading
        title="Propuestas"
        lead="Cada venta en curso, con el paso al que llegó y un mensaje listo para ese paso."
        aside={<NewProposalButton producerName={producerName} />}
      />
      <LeadSection
        title="Sin aceptar"
        emptyText="Cargue los datos de un cliente en «Nueva propuesta», y envíele un enlace con todo completo."
        query={queries.unacceptedProposalsOf(producer.id)}
      >
        {(proposals) =>
          proposals.map((proposal) => (
            <ProposalItem key={proposal.id} proposal={proposal} producerName={producerName} />
          ))
        }
      </LeadSection>
      <LeadSection
        title="Registrados sin pagar"
        emptyText="Nadie tiene pendiente su primer pago."
        query={queries.unpaidInsuredOf(producer.id)}
      >
        {(rows) => <SignUps rows={rows} />}
      </LeadSection>
      <LeadSection
        title={`Ventas de los últimos ${RECENT_DAYS} días`}
        emptyText="Cada venta aparece acá apenas se acredita su primer pago."
        query={queries.salesSince(producer.id, addDays(today, -RECENT_DAYS))}
      >
        {(rows) => <SignUps rows={rows} />}
      </LeadSection>
    </Main>
  );
}
