import { leavesNoOwner } from '@cobijo/domain/people/staff/team';
import { UserPlus } from 'lucide-react';
import { useState } from 'react';
import { useSession } from '@/lib/session/session';
import list from '@/shared/staff/divided-list.module.css';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { SecondFactorCard } from './second-factor-card';
import { InviteDialog } from './team-dialogs';
import { ColleagueRow, InvitedRow, type OpenDialog } from './team-rows';
import { useTeam, type Team } from './use-team';

function People({ team: { colleagues, invited }, open }: { team: Team; open: OpenDialog }) {
  const session = useSession();
  return (
    <>
      <Card title="Con acceso">
        <ul className={list.rows}>
          {colleagues.map((colleague) => (
            <ColleagueRow
              key={colleague.uid}
              colleague={colleague}
              isSelf={session.status === 'signed-in' && session.uid === colleague.uid}
              isLastOwner={leavesNoOwner(colleagues, colleague.uid, [])}
              open={open}
            />
          ))}
        </ul>
      </Card>
      {invited.length > 0 && (
        <Card title="Invitaciones sin aceptar">
          <ul className={list.rows}>
            {invited.map((each) => (
              <InvitedRow key={each.email} invited={each} open={open} />
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}

export function TeamPage() {
  const { team, refresh } = useTeam();
  const [dialog, setDialog] = useState<{ draw: Parameters<OpenDialog>[0] } | null>(null);
  const open: OpenDialog = (draw) => setDialog({ draw });
  return (
    <StaffScreen
      title="Equipo"
      lead="Quién ingresa al panel y qué puede hacer. Cada cambio rige en el acto."
      aside={
        <Button icon={UserPlus} onClick={() => open((props) => <InviteDialog {...props} />)}>
          Invitar
        </Button>
      }
    >
      <LiveView live={team}>
        {(data) => (
          <Stack>
            <People team={data} open={open} />
            <SecondFactorCard team={data} open={open} />
          </Stack>
        )}
      </LiveView>
      {dialog?.draw({ onClose: () => setDialog(null), onSuccess: refresh })}
    </StaffScreen>
  );
}
