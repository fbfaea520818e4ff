import { callOperation } from '@/lib/call-operation';
import { paths } from '@/lib/paths';
import { useSecondFactor } from '@/lib/session/use-second-factor';
import { Badge } from '@/ui/badge';
import { Button, ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { FormDialog } from '@/ui/form/form-dialog';
import { Cluster, Stack } from '@/ui/layout';
import { nameOf, type TeamDialogProps } from './team-dialogs';
import type { OpenDialog } from './team-rows';
import styles from './team.module.css';
import type { Team } from './use-team';

const RequireDialog = ({ lacking, ...dialog }: TeamDialogProps & { lacking: string[] }) => (
  <FormDialog
    title="Exigir la verificación en dos pasos"
    initialValues={{}}
    submitLabel="Exigir"
    successMessage="Ahora es obligatoria"
    onSubmit={() => callOperation('requireSecondFactor', { isRequired: true })}
    {...dialog}
  >
    <p>
      Rige en el acto. El equipo tampoco podrá ingresar desde el sistema anterior, que no sabe pedir
      el código.
    </p>
    {lacking.length > 0 && (
      <p className={styles.address}>
        Para seguir trabajando, {lacking.length === 1 ? 'deberá' : 'deberán'} registrar un celular:{' '}
        {lacking.join(', ')}.
      </p>
    )}
  </FormDialog>
);

const RelaxDialog = (dialog: TeamDialogProps) => (
  <FormDialog
    title="Dejar de exigirla"
    initialValues={{}}
    submitLabel="Dejar de exigirla"
    isDestructive
    successMessage="Ahora es opcional"
    onSubmit={() => callOperation('requireSecondFactor', { isRequired: false })}
    {...dialog}
  >
    <p>
      Quien no registró un celular podrá ingresar solo con su contraseña. Los demás siguen usando su
      código.
    </p>
  </FormDialog>
);

export function SecondFactorCard({ team, open }: { team: Team; open: OpenDialog }) {
  const own = useSecondFactor();
  const { colleagues, requiresSecondFactor } = team;
  const lacking = colleagues.filter(({ phoneEnding }) => !phoneEnding).map(nameOf);
  const status = requiresSecondFactor ? (
    <Badge tone="success">Obligatoria</Badge>
  ) : (
    <Badge tone="warning">Opcional</Badge>
  );
  return (
    <Card title="Verificación en dos pasos" action={status}>
      <Stack gap={3}>
        <p>
          Además de la contraseña, pide un código enviado por SMS. La tienen activada:{' '}
          {colleagues.length - lacking.length} de {colleagues.length}.
          {!requiresSecondFactor &&
            ' Recomendamos exigirla, porque el panel maneja dinero y datos de salud.'}
        </p>
        <Cluster>
          {requiresSecondFactor ? (
            <Button variant="secondary" onClick={() => open((props) => <RelaxDialog {...props} />)}>
              Dejar de exigirla
            </Button>
          ) : own?.phone === null ? (
            <ButtonLink variant="secondary" to={paths.adminOwnAccess}>
              Activar primero la mía
            </ButtonLink>
          ) : (
            <Button
              variant="secondary"
              onClick={() => open((props) => <RequireDialog lacking={lacking} {...props} />)}
            >
              Exigirla a todo el equipo
            </Button>
          )}
        </Cluster>
      </Stack>
    </Card>
  );
}
