import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { ButtonLink } from '@/ui/button';
import { Notice } from '@/ui/notice';

export function DeclarationRequest() {
  const { declarationRequestedOn, declaration } = useMember();
  if (!declarationRequestedOn) return null;
  return (
    <Notice
      tone="warning"
      title="Necesitamos una nueva declaración jurada"
      action={
        <ButtonLink to={paths.declaration} size="sm">
          Subir la declaración
        </ButtonLink>
      }
    >
      Se la pedimos el {formatDay(declarationRequestedOn)}.{' '}
      {declaration?.isOutdated
        ? 'Corregimos sus datos, y su cobertura no puede empezar sin ella.'
        : 'Este pedido no interrumpe su cobertura.'}
    </Notice>
  );
}
