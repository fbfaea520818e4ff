import { DATA_RIGHTS } from '@cobijo/domain/catalogue/policy';
import { runningTerm } from '@cobijo/domain/membership/standing';
import { MAX_DETAIL_LENGTH, requestSchemas } from '@cobijo/domain/rights/requests/operations';
import { Link } from 'react-router-dom';
import { callOperation } from '@/lib/call-operation';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { useWhose } from '@/ui/account-owner';
import { TextAreaField } from '@/ui/form/fields';
import { FormDialog } from '@/ui/form/form-dialog';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';

export type DataKind = 'correction' | 'deletion';

function DeletionFacts() {
  const hasPolicy = !!runningTerm(useMember().membership, useToday());
  return (
    <>
      <p>
        Borramos su acceso, sus datos y los de su familia, sus declaraciones de salud y sus
        certificados. Queda solo el registro contable de sus pagos.{' '}
        <strong>No se puede deshacer</strong>: descargue antes lo que quiera guardar.
      </p>
      {hasPolicy && (
        <Notice tone="warning" title="También termina su cobertura">
          Sin sus datos no podemos mantenerla. Si solo quiere dejar el plan,{' '}
          <Link to={paths.cancellation}>pida la baja</Link>.
        </Notice>
      )}
    </>
  );
}

export function DataRequestDialog({ kind, onClose }: { kind: DataKind; onClose: () => void }) {
  const deletion = useWhose()(
    'Eliminar mi cuenta y mis datos',
    'Eliminar la cuenta y los datos de',
  );
  return (
    <FormDialog
      title={kind === 'deletion' ? deletion : 'Pedir una corrección'}
      initialValues={{ kind, detail: '' }}
      schema={requestSchemas.makeRequest()}
      submitLabel="Enviar la solicitud"
      isDestructive={kind === 'deletion'}
      onSubmit={(values) => callOperation('makeRequest', values)}
      onSuccess={({ code }) => toast(`Recibimos su solicitud ${code}`, 'success')}
      onClose={onClose}
    >
      {kind === 'deletion' ? (
        <DeletionFacts />
      ) : (
        <TextAreaField
          name="detail"
          label="Qué dato está mal y cuál es el correcto"
          rows={4}
          hint={`Hasta ${MAX_DETAIL_LENGTH} caracteres. No escriba aquí datos de salud.`}
        />
      )}
      <Muted small>
        Administración lo resuelve dentro de los {DATA_RIGHTS.correctionBusinessDays} días hábiles,
        y le avisamos por correo.
      </Muted>
    </FormDialog>
  );
}
