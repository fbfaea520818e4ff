import { entryAgeProblem } from '@cobijo/domain/catalogue/eligibility';
import { outdatesDeclaration } from '@cobijo/domain/cover/declarations/outdated';
import type { Identity } from '@cobijo/domain/people/members/identity';
import { correctProfileSchema } from '@cobijo/domain/people/members/operations';
import { GENDER_NAMES, GENDERS, type Member } from '@cobijo/domain/people/members/records';
import { readDay } from '@cobijo/domain/shared/calendar/days';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { formatPhone } from '@cobijo/domain/shared/identifiers/phone';
import { callOperation } from '@/lib/call-operation';
import { useToday } from '@/lib/use-today';
import { BirthDateField } from '@/ui/form/day-fields';
import { SelectField, TextField } from '@/ui/form/fields';
import { Columns } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { ReasonDialog, type MemberDialogProps } from './reason-dialog';

const GENDER_OPTIONS = GENDERS.map((value) => ({ value, label: GENDER_NAMES[value] }));

/** The true date is saved whatever it is, so the admin is told what follows from it. */
function AgeWarning({ member, birthDate }: { member: Member; birthDate: string }) {
  const { term } = member.membership;
  if (!term?.enteredOn || birthDate === member.birthDate || !readDay(birthDate).ok) return null;
  const planId = term.plans[0]?.value.planId ?? null;
  if (!entryAgeProblem(planId, birthDate, term.enteredOn)) return null;
  return (
    <Notice tone="warning">
      Con esa fecha no tenía la edad de ingreso de su plan. La corrección no cambia el plan ni la
      cobertura: consúltelo con la aseguradora.
    </Notice>
  );
}

function DeclarationWarning({ member, typed }: { member: Member; typed: Identity }) {
  const identity = { ...typed, cuil: typed.cuil.replace(/\D/g, '') };
  if (!outdatesDeclaration(member, identity)) return null;
  return (
    <Notice tone="warning">
      Su declaración jurada lleva los datos anteriores, así que le pediremos una nueva por correo.
      Solo se conserva si ya envió el pago y usted corrige un único dato: el nombre, el CUIL o la
      fecha.
    </Notice>
  );
}

export function ProfileDialog({ member, onClose }: MemberDialogProps) {
  const today = useToday();
  const { id: memberId, firstName, lastName, birthDate, gender, address, city, country } = member;
  const typed = { cuil: formatCuil(member.cuil), phone: formatPhone(member.phone) };
  return (
    <ReasonDialog
      title="Corregir datos"
      size="lg"
      initialValues={{
        memberId,
        firstName,
        lastName,
        birthDate,
        gender,
        address,
        city,
        country,
        ...typed,
      }}
      schema={correctProfileSchema(today)}
      submitLabel="Guardar"
      successMessage="Datos corregidos"
      onSubmit={(values, editedFields) =>
        callOperation('correctProfile', { ...values, editedFields })
      }
      onClose={onClose}
    >
      {(values) => (
        <>
          <Columns>
            <TextField name="firstName" label="Nombre" autoComplete="off" />
            <TextField name="lastName" label="Apellido" autoComplete="off" />
            <TextField
              name="cuil"
              label="CUIL"
              inputMode="numeric"
              autoComplete="off"
              optional={member.cuil === ''}
            />
            <BirthDateField autoComplete="off" />
            <SelectField name="gender" label="Género" options={GENDER_OPTIONS} />
            <TextField name="phone" label="Teléfono" type="tel" autoComplete="off" />
          </Columns>
          <TextField name="address" label="Dirección" autoComplete="off" />
          <Columns>
            <TextField name="city" label="Ciudad" autoComplete="off" />
            <TextField name="country" label="País" autoComplete="off" />
          </Columns>
          <DeclarationWarning member={member} typed={values} />
          <AgeWarning member={member} birthDate={values.birthDate} />
        </>
      )}
    </ReasonDialog>
  );
}
