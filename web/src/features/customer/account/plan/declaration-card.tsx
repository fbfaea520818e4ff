import { canDeclare, unusedDeclaration } from '@cobijo/domain/billing/orders/purchase';
import { declarationRoutes } from '@cobijo/domain/cover/declarations/downloads';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { useState } from 'react';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { FileButton } from '@/shared/files/file-button';
import { Button, ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Cluster, Muted } from '@/ui/layout';
import { DeclarationsDialog } from './declarations-dialog';

export function DeclarationCard() {
  const member = useMember();
  const today = useToday();
  const [isListing, setListing] = useState(false);
  const { declaration } = member;
  if (!declaration) return null;
  return (
    <Card title="Declaración jurada">
      <Muted>
        Presentada el {formatDay(declaration.declaredOn)}.
        {declaration.isOutdated && ' Ya no vale, porque cambiaron los datos del titular.'}
      </Muted>
      <Cluster gap={2}>
        <FileButton
          route={declarationRoutes.declaration(member.id, declaration.id)}
          mode="view"
          variant="secondary"
          size="sm"
        >
          Ver declaración
        </FileButton>
        {canDeclare(member, today) && unusedDeclaration(member) && (
          <ButtonLink to={paths.declaration} variant="ghost" size="sm">
            Reemplazar
          </ButtonLink>
        )}
        <Button variant="ghost" size="sm" onClick={() => setListing(true)}>
          Anteriores
        </Button>
        {member.terms.length > 0 && (
          <ButtonLink to={paths.entryReviews} variant="ghost" size="sm">
            Revisión de ingreso
          </ButtonLink>
        )}
      </Cluster>
      {isListing && <DeclarationsDialog onClose={() => setListing(false)} />}
    </Card>
  );
}
