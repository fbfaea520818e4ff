import { correctRelativeSchema, endRelativeSchema } from '@cobijo/domain/cover/family/operations';
import { fullName } from '@cobijo/domain/people/members/records';
import type { Relative } from '@cobijo/domain/people/members/relative';
import { firstOfNextMonth } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { formatPhone } from '@cobijo/domain/shared/identifiers/phone';
import { callOperation } from '@/lib/call-operation';
import { useToday } from '@/lib/use-today';
import { RelativeFields } from '@/shared/cover/relative-fields';
import { RadioCardsField } from '@/ui/form/radio-cards-field';
import { ReasonDialog, type MemberDialogProps } from './reason-dialog';

type RelativeDialogProps = MemberDialogProps & { relative: Relative };

export function CorrectRelativeDialog({ member, relative, onClose }: RelativeDialogProps) {
  const today = useToday();
  const { firstName, lastName, birthDate } = relative;
  const ids = { memberId: member.id, relativeId: relative.id };
  const cuil = formatCuil(relative.cuil);
  const phone = formatPhone(relative.phone ?? '');
  return (
    <ReasonDialog
      title="Corregir los datos del familiar"
      size="lg"
      initialValues={{
        ...ids,
        firstName,
        lastName,
        cuil,
        birthDate,
        phone,
        isTotallyDisabled: false,
      }}
      schema={correctRelativeSchema(today)}
      isHealthNote
      submitLabel="Guardar"
      successMessage="Datos corregidos"
      onSubmit={(values, editedFields) =>
        callOperation('correctRelative', { ...values, editedFields })
      }
      onClose={onClose}
    >
      <RelativeFields />
    </ReasonDialog>
  );
}

export function EndRelativeDialog({ member, relative, onClose }: RelativeDialogProps) {
  const today = useToday();
  return (
    <ReasonDialog
      title={`Dar de baja a ${fullName(relative)}`}
      initialValues={{ memberId: member.id, relativeId: relative.id, when: 'month-end' as const }}
      schema={endRelativeSchema()}
      submitLabel="Confirmar la baja"
      successMessage="Baja registrada"
      isDestructive
      onSubmit={(values) => callOperation('endRelative', values)}
      onClose={onClose}
    >
      <RadioCardsField
        name="when"
        label="Queda sin cobertura"
        options={[
          {
            value: 'month-end',
            label: `Desde el ${formatDay(firstOfNextMonth(today))}`,
            description: 'Por pedido del titular, separación o casamiento de un hijo.',
          },
          {
            value: 'today',
            label: 'Desde hoy',
            description: 'Por fallecimiento, fraude o una aprobación equivocada.',
          },
        ]}
      />
      <p>No se puede deshacer. Le avisamos al titular por correo.</p>
    </ReasonDialog>
  );
}
