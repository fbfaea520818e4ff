import { fullName } from '@cobijo/domain/people/members/records';
import { rateDigits } from '@cobijo/domain/shared/rate';
import { producerSchemas } from '@cobijo/domain/producers/operations';
import type { Producer } from '@cobijo/domain/producers/records';
import { MAX_REASON_LENGTH } from '@cobijo/domain/shared/schema/reason';
import { callOperation } from '@/lib/call-operation';
import { TextAreaField, TextField } from '@/ui/form/fields';
import { FormDialog } from '@/ui/form/form-dialog';
import { Columns } from '@/ui/layout';

export interface ProducerDialogProps {
  producer: Producer;
  onClose: () => void;
}

const RateField = ({ hint }: { hint: string }) => (
  <TextField name="rate" label="Comisión (%)" hint={hint} inputMode="decimal" autoComplete="off" />
);

export function ApproveDialog({ producer, onClose }: ProducerDialogProps) {
  const { id: producerId, revision, dni, licence, status, commissionRate } = producer;
  const isReturning = status === 'suspended';
  const verb = isReturning ? 'Rehabilitar' : 'Aprobar';
  const rate = isReturning ? rateDigits(commissionRate) : '';
  return (
    <FormDialog
      title={`${verb} a ${fullName(producer)}`}
      initialValues={{ producerId, revision, dni, licence, rate }}
      schema={producerSchemas.approveProducer()}
      submitLabel={verb}
      successMessage={isReturning ? 'Productor rehabilitado' : 'Productor aprobado'}
      onSubmit={(values) => callOperation('approveProducer', values)}
      onClose={onClose}
    >
      <p>
        Compruebe en el registro de la SSN que la matrícula esté vigente y sea suya. Le avisamos por
        correo, y entra al portal una vez confirmada su dirección.
      </p>
      <Columns>
        <TextField name="dni" label="DNI" inputMode="numeric" readOnly={isReturning} />
        <TextField name="licence" label="Matrícula" inputMode="numeric" />
      </Columns>
      <RateField hint="Sobre cada pago cobrado, como 10 o 12,5" />
    </FormDialog>
  );
}

const REFUSALS = {
  rejectProducer: {
    verb: 'Rechazar',
    done: 'Solicitud rechazada',
    effect: 'No va a poder vender ni entrar al portal. Puede aprobarlo más adelante.',
  },
  suspendProducer: {
    verb: 'Suspender',
    done: 'Productor suspendido',
    effect:
      'Pierde el acceso en el acto y sus enlaces dejan de asignarle clientes. Sus asegurados ven el contacto de la empresa, y lo que paguen desde hoy no genera comisión.',
  },
};

export function RefuseDialog(props: ProducerDialogProps & { operation: keyof typeof REFUSALS }) {
  const { producer, operation, onClose } = props;
  const { verb, done, effect } = REFUSALS[operation];
  return (
    <FormDialog
      title={`${verb} a ${fullName(producer)}`}
      initialValues={{ producerId: producer.id, revision: producer.revision, note: '' }}
      schema={producerSchemas[operation]()}
      submitLabel={verb}
      successMessage={done}
      isDestructive
      onSubmit={(values) => callOperation(operation, values)}
      onClose={onClose}
    >
      <p>{effect}</p>
      <TextAreaField
        name="note"
        label="Motivo"
        rows={2}
        hint={`El productor lo recibe por correo. Hasta ${MAX_REASON_LENGTH} caracteres.`}
      />
    </FormDialog>
  );
}

export const RateDialog = ({ producer, onClose }: ProducerDialogProps) => (
  <FormDialog
    title={`Comisión de ${fullName(producer)}`}
    initialValues={{ producerId: producer.id, rate: rateDigits(producer.commissionRate) }}
    schema={producerSchemas.setCommissionRate()}
    submitLabel="Guardar"
    successMessage="Comisión guardada"
    onSubmit={(values, editedFields) =>
      callOperation('setCommissionRate', { ...values, editedFields })
    }
    onClose={onClose}
  >
    <RateField hint="Rige desde hoy. Los pagos anteriores conservan su porcentaje." />
  </FormDialog>
);

export const EmailDialog = ({ producer, onClose }: ProducerDialogProps) => (
  <FormDialog
    title={`Correo de ${fullName(producer)}`}
    initialValues={{ producerId: producer.id, email: '', note: '' }}
    schema={producerSchemas.changeProducerEmail()}
    submitLabel="Cambiar el correo"
    successMessage="Correo cambiado"
    onSubmit={(values) => callOperation('changeProducerEmail', values)}
    onClose={onClose}
  >
    <p>
      Compruebe que lo pide el productor: quien tenga esa casilla podrá ver su cartera. Se cierran
      sus sesiones, y vuelve a entrar al portal cuando confirme la nueva dirección.
    </p>
    <TextField name="email" label="Nuevo correo" type="email" autoComplete="off" />
    <TextAreaField name="note" label="Motivo" rows={2} hint="Queda en la auditoría." />
  </FormDialog>
);
