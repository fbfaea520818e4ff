import { describeRoles } from '@cobijo/domain/people/staff/permissions';
import { phoneEnding } from '@cobijo/domain/shared/identifiers/phone';
import { useSession } from '@/lib/session/session';
import { useMay } from '@/lib/session/use-may';
import { useSecondFactor } from '@/lib/session/use-second-factor';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { Badge } from '@/ui/badge';
import { Card } from '@/ui/card';
import { Muted, Stack } from '@/ui/layout';
import { EnrolPhone } from './enrol-phone';
import styles from './own-access.module.css';

const Enrolled = ({ phone }: { phone: string }) => (
  <Stack>
    <p>Al ingresar le enviamos un código al celular terminado en {phoneEnding(phone)}.</p>
    <Muted>
      {useMay('team.manage')
        ? 'Para cambiar de celular, use Restablecer en su fila de Equipo.'
        : 'Si cambia de celular o lo pierde, pídale a la dirección que restablezca su verificación.'}
    </Muted>
  </Stack>
);

export function OwnAccessPage() {
  const session = useSession();
  const factor = useSecondFactor();
  if (session.status !== 'signed-in') return null;
  return (
    <StaffScreen title="Mi acceso" lead={`${session.email} · ${describeRoles(session.staffRoles)}`}>
      {factor && (
        <Card
          title="Verificación en dos pasos"
          className={styles.card}
          action={
            factor.phone ? <Badge tone="success">Activada</Badge> : <Badge>Sin activar</Badge>
          }
        >
          {factor.phone ? (
            <Enrolled phone={factor.phone} />
          ) : (
            <Stack>
              <p>
                Al ingresar le pediremos también un código enviado por SMS. Así, su contraseña sola
                no alcanza para entrar.
              </p>
              <EnrolPhone />
            </Stack>
          )}
        </Card>
      )}
    </StaffScreen>
  );
}
