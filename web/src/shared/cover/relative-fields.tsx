import { FAMILY } from '@cobijo/domain/catalogue/policy';
import { BirthDateField } from '@/ui/form/day-fields';
import { CheckboxField } from '@/ui/form/checkbox-field';
import { TextField } from '@/ui/form/fields';
import { Columns } from '@/ui/layout';

/** Inside a `Form`. Autofill is off, since it would offer the details of whoever is typing. */
export function RelativeFields({ asksDisability = false }: { asksDisability?: boolean }) {
  return (
    <>
      <Columns>
        <TextField name="firstName" label="Nombre" autoComplete="off" />
        <TextField name="lastName" label="Apellido" autoComplete="off" />
        <TextField
          name="cuil"
          label="CUIL"
          hint="Figura en el dorso del DNI"
          inputMode="numeric"
          autoComplete="off"
        />
        <BirthDateField autoComplete="off" />
        <TextField
          name="phone"
          label="Teléfono"
          optional
          hint="Con código de área. Sirve para encontrar la póliza si nos llama"
          type="tel"
          autoComplete="off"
        />
      </Columns>
      {asksDisability && (
        <CheckboxField
          name="isTotallyDisabled"
          label={`Tiene incapacidad total, y no rige el límite de ${FAMILY.childAgeLimit} años (solo si corresponde)`}
        />
      )}
    </>
  );
}
