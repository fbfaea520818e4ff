import { awaitingApproval } from '@cobijo/domain/cover/family/family-cover';
import { queries } from '@cobijo/domain/registry/queries';
import { UsersRound } from 'lucide-react';
import { useState } from 'react';
import { useToday } from '@/lib/use-today';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { useWorkList } from '@/shared/staff/use-work-list';
import { Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';
import { EmptyState } from '@/ui/states';
import { RejectDialog } from './reject-dialog';
import { RequestCard, type RelativeRequest } from './request-card';

const FAMILIES_PER_PAGE = 20;

export function FamilyRequestsPage() {
  const today = useToday();
  const families = useWorkList('family', queries.familiesWaiting(), FAMILIES_PER_PAGE);
  // Kept here because a decided request leaves the list before its answer arrives.
  const [rejecting, setRejecting] = useState<RelativeRequest | null>(null);
  return (
    <StaffScreen
      title="Familiares"
      lead="Pedidos de alta, del más antiguo al más nuevo. La cobertura y las carencias empiezan el día en que usted aprueba."
    >
      <LiveView live={families}>
        {(page) => {
          const requests = page.rows.flatMap((member) =>
            awaitingApproval(member, today).map((relative) => ({ member, relative })),
          );
          return (
            <Stack gap={3}>
              {requests.length === 0 && !page.isOneItem && (
                <EmptyState title="No hay familiares por aprobar" icon={UsersRound}>
                  Los pedidos nuevos aparecen solos, sin recargar.
                </EmptyState>
              )}
              {requests.map((request) => (
                <RequestCard
                  key={`${request.member.id}/${request.relative.id}`}
                  {...request}
                  onReject={() => setRejecting(request)}
                />
              ))}
              <Pager page={page} />
            </Stack>
          );
        }}
      </LiveView>
      {rejecting && <RejectDialog {...rejecting} onClose={() => setRejecting(null)} />}
    </StaffScreen>
  );
}
