import { PLANS } from '@cobijo/domain/catalogue/plans';
import { ENROLMENT } from '@cobijo/domain/catalogue/policy';
import { declarationRoutes } from '@cobijo/domain/cover/declarations/downloads';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import {
  dayRequested,
  RELATION_NAMES,
  type Relative,
} from '@cobijo/domain/people/members/relative';
import { addDays, ageOn } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { Check } from 'lucide-react';
import { Link } from 'react-router-dom';
import { callOperation } from '@/lib/call-operation';
import { counted } from '@/lib/counted';
import { paths } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { useToday } from '@/lib/use-today';
import { FileButton } from '@/shared/files/file-button';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { Cluster } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';
import { DisabilityNotice } from './disability-notice';

export interface RelativeRequest {
  member: Member;
  relative: Relative;
}

export function RequestCard({
  member,
  relative,
  onReject,
}: RelativeRequest & { onReject: () => void }) {
  const today = useToday();
  const dueOn = addDays(dayRequested(relative), ENROLMENT.decisionDays);
  const age = counted(ageOn(relative.birthDate, today), 'año', 'años');
  const approve = useAction(async () => {
    await callOperation('approveRelative', { memberId: member.id, relativeId: relative.id });
    toast(`${fullName(relative)} ya tiene cobertura`, 'success');
  });
  return (
    <Card
      title={fullName(relative)}
      action={
        <Badge tone={dueOn < today ? 'danger' : 'neutral'}>
          {dueOn < today ? 'Venció el' : 'Responder hasta el'} {formatDay(dueOn)}
        </Badge>
      }
    >
      <DescriptionList
        layout="grid"
        items={[
          { term: 'Vínculo', value: RELATION_NAMES[relative.relation] },
          { term: 'CUIL', value: formatCuil(relative.cuil) },
          { term: 'Nacimiento', value: formatDay(relative.birthDate) },
          { term: 'Edad', value: age },
          {
            term: 'Titular',
            value: <Link to={paths.adminMember(member.id)}>{fullName(member)}</Link>,
          },
          { term: 'Plan', value: member.planId && PLANS[member.planId].title },
        ]}
      />
      {relative.relation === 'child' && (
        <DisabilityNotice memberId={member.id} relativeId={relative.id} />
      )}
      {approve.refusal && <Notice tone="danger">{approve.refusal.message}</Notice>}
      <Cluster justify="between">
        <FileButton
          route={declarationRoutes.declaration(member.id, relative.declarationId)}
          mode="view"
          variant="secondary"
          size="sm"
        >
          Ver declaración
        </FileButton>
        <Cluster gap={2}>
          <Button variant="ghost" size="sm" onClick={onReject}>
            Rechazar
          </Button>
          <Button size="sm" icon={Check} busy={approve.isRunning} onClick={() => approve.run()}>
            Aprobar
          </Button>
        </Cluster>
      </Cluster>
    </Card>
  );
}
