import { paths } from '@/lib/paths';
import { useLogout } from '@/shared/session/use-logout';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Page, PageHeading } from '@/ui/page';
import { EnrolPhone } from './enrol-phone';

const TITLE = 'Verificación en dos pasos';

export function RequiredPage({ isEnrolled }: { isEnrolled: boolean }) {
  const logout = useLogout(paths.admin);
  const exit = (
    <Button variant="ghost" onClick={logout}>
      Salir
    </Button>
  );
  const next = isEnrolled
    ? 'Esta sesión se abrió sin código: vuelva a ingresar para continuar.'
    : 'Registre su celular para continuar: al ingresar, recibirá allí un código por SMS.';
  return (
    <Page title={TITLE} width="narrow" actions={exit}>
      <PageHeading title={TITLE} lead={`La dirección la exige a todo el equipo. ${next}`} />
      {isEnrolled ? (
        <Button onClick={logout}>Volver a ingresar</Button>
      ) : (
        <Card>
          <EnrolPhone />
        </Card>
      )}
    </Page>
  );
}
