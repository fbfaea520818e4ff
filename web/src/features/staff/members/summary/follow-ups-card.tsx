import type { Member } from '@cobijo/domain/people/members/records';
import { may } from '@cobijo/domain/people/staff/permissions';
import { staffRolesOf } from '@cobijo/domain/people/staff/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import type { FollowUp } from '@cobijo/domain/support/notes/records';
import { useState, type ReactNode } from 'react';
import { useLiveList } from '@/lib/live/use-live-list';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { DueBadge } from '@/shared/staff/due-badge';
import { Permitted } from '@/shared/staff/permitted';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { DialogButton } from '../actions/dialog-button';
import { PagedRows, Row } from '../cards/paged-rows';
import {
  AddFollowUpDialog,
  ChangeFollowUpDialog,
  CompleteFollowUpDialog,
} from './follow-up-dialogs';

const FOLLOW_UPS_PER_PAGE = 3;

interface FollowUpRowProps {
  followUp: FollowUp;
  show: (dialog: ReactNode) => void;
}

function FollowUpRow({ followUp, show }: FollowUpRowProps) {
  const { subject, dueOn, assignee } = followUp;
  const grant = useLiveRecord(collections.roles.doc(assignee.id));
  const hasLeft = grant.status === 'ready' && !may(staffRolesOf(grant.data), 'notes.write');
  const who = hasLeft ? `Sin responsable: ${assignee.email} dejó el equipo` : assignee.email;
  const about = { followUp, onClose: () => show(null) };
  return (
    <Row title={subject} detail={who}>
      <DueBadge dueOn={dueOn} />
      <Permitted to="notes.write">
        <Button
          variant="ghost"
          size="sm"
          aria-label={`Cambiar: ${subject}`}
          onClick={() => show(<ChangeFollowUpDialog {...about} isUnassigned={hasLeft} />)}
        >
          Cambiar
        </Button>
        <Button
          variant="secondary"
          size="sm"
          aria-label={`Hecho: ${subject}`}
          onClick={() => show(<CompleteFollowUpDialog {...about} />)}
        >
          Hecho
        </Button>
      </Permitted>
    </Row>
  );
}

export function FollowUpsCard({ member }: { member: Member }) {
  const followUps = useLiveList(queries.followUpsOf(member.id), FOLLOW_UPS_PER_PAGE);
  // Kept here because a row may leave the list before the answer arrives.
  const [dialog, setDialog] = useState<ReactNode>(null);
  return (
    <Card
      title="Seguimientos"
      action={
        <Permitted to="notes.write">
          <DialogButton
            label="Agendar"
            aria-label="Agendar un seguimiento"
            dialog={(close) => <AddFollowUpDialog memberId={member.id} onClose={close} />}
          />
        </Permitted>
      }
    >
      <PagedRows live={followUps} empty="No hay ninguno pendiente.">
        {(followUp) => <FollowUpRow followUp={followUp} show={setDialog} />}
      </PagedRows>
      {dialog}
    </Card>
  );
}
