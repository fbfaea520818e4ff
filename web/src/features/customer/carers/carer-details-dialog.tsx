import { carerDetailsSchema } from '@cobijo/domain/people/carers/operations';
import type { Member } from '@cobijo/domain/people/members/records';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { formatPhone } from '@cobijo/domain/shared/identifiers/phone';
import { parseInput } from '@cobijo/domain/shared/schema/parse';
import { callFor } from '@/lib/acting-for';
import { callOperation } from '@/lib/call-operation';
import { useToday } from '@/lib/use-today';
import { CarerFields } from '@/shared/carers/carer-fields';
import { FormDialog } from '@/ui/form/form-dialog';

export function CarerDetailsDialog({ carer, onClose }: { carer: Member; onClose: () => void }) {
  const schema = carerDetailsSchema(useToday());
  const { firstName, lastName, birthDate, cuil, phone } = carer;
  return (
    <FormDialog
      title="Mis datos"
      initialValues={{
        firstName,
        lastName,
        birthDate,
        cuil: formatCuil(cuil),
        phone: formatPhone(phone),
      }}
      schema={schema}
      submitLabel="Guardar"
      onSubmit={(values) =>
        callFor(undefined, () => callOperation('saveCarerDetails', parseInput(schema, values)))
      }
      successMessage="Datos actualizados"
      onClose={onClose}
    >
      <CarerFields />
    </FormDialog>
  );
}
