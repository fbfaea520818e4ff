import { claimOn } from '@cobijo/domain/cover/claims/progress';
import { unpaidInstalments } from '@cobijo/domain/cover/claims/progress';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import { FLAG_TEXTS } from '@cobijo/domain/cover/claims/timeline';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { ID_PATTERN } from '@cobijo/domain/shared/schema/fields';
import { ArrowLeft } from 'lucide-react';
import { Link, useParams } from 'react-router-dom';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { paths } from '@/lib/paths';
import { useToday } from '@/lib/use-today';
import { ClaimBadge } from '@/shared/cover/claims/claim-badge';
import { DueBadge } from '@/shared/staff/due-badge';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { ButtonLink } from '@/ui/button';
import { Cluster, Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';
import { EmptyState } from '@/ui/states';
import { AssessmentCard } from './assessment-card';
import styles from './claim.module.css';
import { DecisionCard } from './decision-card';
import { DocumentsCard } from './documents-card';
import { HistoryCard, OtherClaimsCard } from './history-cards';
import { PaymentCard } from './payment-card';
import { ReportCard } from './report-card';
import { useOpenedClaim } from './use-opened-claim';

const TITLE = 'Siniestro';

const back = (
  <ButtonLink to={paths.adminClaims} variant="ghost" size="sm" icon={ArrowLeft}>
    Siniestros
  </ButtonLink>
);

function Review({ claim, member }: { claim: Claim; member: Member }) {
  const opened = useOpenedClaim(claim.id, claim.personId);
  return (
    <LiveView live={opened}>
      {({ declarationId }) => (
        <Stack>
          {claim.flag && (
            <Notice tone="warning" title={FLAG_TEXTS[claim.flag.cause]}>
              {unpaidInstalments(claim).length > 0
                ? 'Tesorería ve un aviso en lo que falta pagar, hasta que usted decida.'
                : 'El aviso queda hasta que usted decida.'}
            </Notice>
          )}
          <div className={styles.columns}>
            <Stack>
              <ReportCard claim={claim} member={member} />
              <DocumentsCard claim={claim} declarationId={declarationId} />
            </Stack>
            <Stack className={styles.judgement}>
              <AssessmentCard claim={claim} />
              <DecisionCard claim={claim} />
              <PaymentCard claim={claim} member={member} />
            </Stack>
            <Stack>
              {(member.claims ?? []).length > 1 && <OtherClaimsCard claim={claim} />}
              <HistoryCard claim={claim} />
            </Stack>
          </div>
        </Stack>
      )}
    </LiveView>
  );
}

export function ClaimPage() {
  const { id = '' } = useParams();
  const today = useToday();
  const liveClaim = useLiveRecord(ID_PATTERN.test(id) ? collections.claims.doc(id) : null);
  const saved = dataOf(liveClaim);
  const liveMember = useLiveRecord(saved ? collections.members.doc(saved.memberId) : null);
  const member = dataOf(liveMember);
  if (!saved || !member) {
    return (
      <StaffScreen title={TITLE} back={back}>
        <LiveView<unknown> live={saved ? liveMember : liveClaim}>
          {() => <EmptyState title="No encontramos ese siniestro" />}
        </LiveView>
      </StaffScreen>
    );
  }
  const claim = claimOn(saved, today);
  const channel = claim.channel === 'phone' ? ' por teléfono' : '';
  return (
    <StaffScreen
      title={TITLE}
      heading={`Siniestro ${claim.number}`}
      back={back}
      lead={
        <>
          De <Link to={paths.adminMember(member.id)}>{claim.holderName}</Link>, denunciado{channel}{' '}
          el {formatDay(claim.reportedOn)}.
        </>
      }
      aside={
        <Cluster gap={2}>
          <ClaimBadge status={claim.status} />
          {claim.task?.dueOn && <DueBadge dueOn={claim.task.dueOn} />}
        </Cluster>
      }
    >
      <Review key={id} claim={claim} member={member} />
    </StaffScreen>
  );
}
