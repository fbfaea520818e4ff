import { declarationRoutes } from '@cobijo/domain/cover/declarations/downloads';
import type { Declaration } from '@cobijo/domain/cover/declarations/records';
import { noticeAddressOf } from '@cobijo/domain/people/members/care';
import { aboutMemberSchema } from '@cobijo/domain/people/members/operations';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { queries } from '@cobijo/domain/registry/queries';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { callOperation } from '@/lib/call-operation';
import { dataOf } from '@/lib/live/live';
import { useLiveList } from '@/lib/live/use-live-list';
import { paths } from '@/lib/paths';
import { useEntryReviews } from '@/shared/cover/underwriting/use-entry-reviews';
import { FileButton } from '@/shared/files/file-button';
import { Badge } from '@/ui/badge';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Notice } from '@/ui/notice';
import { DialogButton } from '../actions/dialog-button';
import { ReasonDialog, type MemberDialogProps } from '../actions/reason-dialog';
import { Row, PagedRows, ROWS_PER_PAGE } from './paged-rows';

const RequestDialog = ({ member, onClose }: MemberDialogProps) => (
  <ReasonDialog
    title="Pedir una nueva declaración"
    initialValues={{ memberId: member.id }}
    schema={aboutMemberSchema()}
    isHealthNote
    submitLabel="Enviar el pedido"
    successMessage="Pedido enviado"
    onSubmit={(values) => callOperation('requestDeclaration', values)}
    onClose={onClose}
  >
    <p>
      Le escribimos a{' '}
      <strong>
        {noticeAddressOf(member) || 'nadie, porque no tiene correo ni persona a cargo,'}
      </strong>{' '}
      para que la suba desde su cuenta. Su cobertura no cambia, y las declaraciones anteriores se
      conservan.
    </p>
  </ReasonDialog>
);

function roleOf({ id, person }: Declaration, { terms, family }: Member) {
  if (person !== 'holder') {
    const relative = family.find((each) => each.id === person);
    return relative
      ? `De su familiar ${fullName(relative)}`
      : 'De un pedido de familiar ya retirado';
  }
  const term = terms.findLast(({ declarationId }) => declarationId === id);
  return term ? `Abrió la póliza ${term.policyNumber}` : 'No abrió ninguna póliza';
}

export function DeclarationsCard({ member }: { member: Member }) {
  const declarations = useLiveList(queries.declarationsOf(member.id), ROWS_PER_PAGE);
  const reviews = dataOf(useEntryReviews(member)) ?? [];
  const requestedOn = member.declarationRequestedOn;
  const canAsk = member.declaration !== null || member.terms.length > 0;
  return (
    <Card
      title="Declaraciones"
      action={
        canAsk && (
          <DialogButton
            label={requestedOn ? 'Ya pedida' : 'Pedir una nueva'}
            isSpent={Boolean(requestedOn)}
            dialog={(close) => <RequestDialog member={member} onClose={close} />}
          />
        )
      }
    >
      {requestedOn && (
        <Notice>Se le pidió una nueva el {formatDay(requestedOn)} y todavía no la subió.</Notice>
      )}
      <PagedRows live={declarations} empty="No presentó ninguna.">
        {(declaration) => {
          const title = `Declaración del ${formatDay(declaration.declaredOn)}`;
          const review = reviews.find(({ declarationId }) => declarationId === declaration.id);
          return (
            <Row title={title} detail={roleOf(declaration, member)}>
              {declaration.id === member.declaration?.id && <Badge tone="info">Última</Badge>}
              {review && (
                <ButtonLink
                  to={paths.adminEntry(review.id)}
                  variant="ghost"
                  size="sm"
                  aria-label={`Revisión: ${title}`}
                >
                  Revisión
                </ButtonLink>
              )}
              <FileButton
                route={declarationRoutes.declaration(member.id, declaration.id)}
                mode="view"
                variant="ghost"
                size="sm"
                aria-label={`Ver ${title}`}
              >
                Ver
              </FileButton>
            </Row>
          );
        }}
      </PagedRows>
    </Card>
  );
}
