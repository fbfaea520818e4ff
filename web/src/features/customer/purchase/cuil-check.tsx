import { holdsCuil } from '@cobijo/domain/membership/holds-cuil';
import type { Refusal } from '@cobijo/domain/shared/refusal';
import { settings } from '@cobijo/domain/shared/settings';
import { useEffect, useState, type ReactNode } from 'react';
import { callOperation } from '@/lib/call-operation';
import { asRefusal } from '@/lib/failures';
import { paths } from '@/lib/paths';
import { useCarer, useMember } from '@/lib/session/session';
import { useLogout } from '@/shared/session/use-logout';
import { Button, ButtonAnchor } from '@/ui/button';
import { Card } from '@/ui/card';
import { Columns } from '@/ui/layout';
import { Notice } from '@/ui/notice';

function Stopped({ message }: { message: string }) {
  const logout = useLogout(paths.account);
  const isOwn = useCarer() === null;
  return (
    <Card>
      <Notice tone="warning" title="Antes de pagar">
        {message}
      </Notice>
      <Columns gap={2}>
        {isOwn && <Button onClick={logout}>Ingresar con otra cuenta</Button>}
        <ButtonAnchor href={`mailto:${settings.emails.support}`} variant="secondary">
          Escribir a soporte
        </ButtonAnchor>
      </Columns>
    </Card>
  );
}

interface CuilCheckProps {
  /** Stays on show under the refusal. */
  whenStopped?: ReactNode;
  children: ReactNode;
}

/**
 * Takes the place of the ways of paying when the buyer's CUIL cannot buy from this account. They
 * show while it asks, and if it cannot ask, since the server checks each payment again.
 */
export function CuilCheck({ whenStopped, children }: CuilCheckProps) {
  const { cuil, membership } = useMember();
  const isOwn = holdsCuil(membership);
  const [refused, setRefused] = useState<{ cuil: string; refusal: Refusal } | null>(null);
  useEffect(() => {
    if (isOwn) return;
    callOperation('checkCuil', {}).catch((error: unknown) => {
      const refusal = asRefusal(error);
      if (refusal.fields.cuil || refusal.code === 'too-frequent') setRefused({ cuil, refusal });
    });
  }, [cuil, isOwn]);
  return !isOwn && refused?.cuil === cuil ? (
    <>
      <Stopped message={refused.refusal.message} />
      {whenStopped}
    </>
  ) : (
    children
  );
}
