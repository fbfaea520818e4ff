import { PLANS } from '@cobijo/domain/catalogue/plans';
import { declarationRoutes } from '@cobijo/domain/cover/declarations/downloads';
import { lateAdditionWarning } from '@cobijo/domain/cover/family/late-addition';
import { wasNotAdmitted } from '@cobijo/domain/cover/underwriting/entry';
import type { EntryReview } from '@cobijo/domain/cover/underwriting/records';
import { isOfHolder } from '@cobijo/domain/cover/underwriting/review-on';
import { personOfReview } from '@cobijo/domain/cover/underwriting/wording';
import type { Member } from '@cobijo/domain/people/members/records';
import { dayRequested } from '@cobijo/domain/people/members/relative';
import { ageOn } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { counted } from '@/lib/counted';
import { useToday } from '@/lib/use-today';
import { FileButton } from '@/shared/files/file-button';
import { FileViewer } from '@/shared/files/file-viewer';
import { Card } from '@/ui/card';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';

interface EntrantCardProps {
  review: EntryReview;
  member: Member;
  isTotallyDisabled: boolean;
}

/** The declaration, with what the reviewer should know of the person who made it. */
export function EntrantCard({ review, member, isTotallyDisabled }: EntrantCardProps) {
  const today = useToday();
  const person = personOfReview(review, member);
  const isOwn = isOfHolder(review);
  const route = declarationRoutes.declaration(member.id, review.declarationId);
  const term = member.terms.find(({ id }) => id === review.termId);
  const later = isOwn && member.declaration?.termId === review.termId && member.declaration;
  const relative = member.family.find(({ id }) => id === review.personId);
  const lateness = relative && term && lateAdditionWarning(relative, term, dayRequested(relative));
  const facts = [
    person && counted(ageOn(person.birthDate, today), 'año', 'años'),
    person?.cuil && `CUIL ${formatCuil(person.cuil)}`,
    member.planId && PLANS[member.planId].title,
    isOwn && term && `Ingresó el ${formatDay(term.startsOn)}`,
  ];
  return (
    <Card
      title="Declaración jurada"
      action={
        <FileButton route={route} mode="view" variant="secondary" size="sm">
          Ver declaración
        </FileButton>
      }
    >
      <Muted>{facts.filter(Boolean).join(' · ')}</Muted>
      {lateness && <Notice tone="warning">{lateness}</Notice>}
      {isTotallyDisabled && (
        <Notice tone="warning">
          El titular declaró incapacidad total: si lo acepta, no tendrá límite de edad.
        </Notice>
      )}
      {isOwn && wasNotAdmitted(member.terms.slice(0, review.termId - 1)) && (
        <Notice tone="warning">
          Un ingreso anterior suyo quedó sin efecto en la revisión. Está en su ficha, junto a
          aquella declaración.
        </Notice>
      )}
      {later && (
        <Notice
          action={
            <FileButton
              route={declarationRoutes.declaration(member.id, later.id)}
              mode="view"
              variant="secondary"
              size="sm"
            >
              Ver la nueva
            </FileButton>
          }
        >
          Presentó otra declaración el {formatDay(later.declaredOn)}.
        </Notice>
      )}
      {navigator.pdfViewerEnabled && (
        <FileViewer key={route} route={route} title="Declaración jurada" />
      )}
    </Card>
  );
}
