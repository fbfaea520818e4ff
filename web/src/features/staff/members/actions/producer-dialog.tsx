import { changeProducerSchema } from '@cobijo/domain/producers/operations';
import { queries } from '@cobijo/domain/registry/queries';
import { callOperation } from '@/lib/call-operation';
import { useLiveList } from '@/lib/live/use-live-list';
import { SelectField } from '@/ui/form/fields';
import { LiveView } from '@/ui/live-view';
import { ReasonDialog, type MemberDialogProps } from './reason-dialog';

const MAX_PRODUCERS = 1000;

export function ProducerDialog({ member: { id, producer }, onClose }: MemberDialogProps) {
  const approved = useLiveList(queries.approvedProducers(), MAX_PRODUCERS);
  return (
    <ReasonDialog
      title="Cambiar el productor"
      initialValues={{ memberId: id, producerDni: producer?.dni ?? '' }}
      schema={changeProducerSchema()}
      submitLabel="Guardar"
      successMessage="Productor guardado"
      onSubmit={(values, editedFields) =>
        callOperation('changeProducer', { ...values, editedFields })
      }
      onClose={onClose}
    >
      <LiveView live={approved}>
        {({ rows }) => (
          <SelectField
            name="producerDni"
            label="Productor"
            placeholder="Sin productor"
            hint="El anterior deja de ver a este titular y conserva las comisiones de los pagos ya hechos."
            options={[
              ...(producer && !rows.some((each) => each.id === producer.id)
                ? [{ value: producer.dni, label: `${producer.name} (no habilitado)` }]
                : []),
              ...rows.map(({ dni, firstName, lastName }) => ({
                value: dni,
                label: `${lastName}, ${firstName} (DNI ${dni})`,
              })),
            ]}
          />
        )}
      </LiveView>
    </ReasonDialog>
  );
}
