import { BirthDateField } from '@/ui/form/day-fields';
import { TextField } from '@/ui/form/fields';
import { Columns } from '@/ui/layout';

/** What we ask of someone who only runs another person's policy. */
export const CarerFields = () => (
  <Columns>
    <TextField name="firstName" label="Su nombre" autoComplete="given-name" />
    <TextField name="lastName" label="Su apellido" autoComplete="family-name" />
    <TextField
      name="cuil"
      label="Su CUIL"
      hint="Lo identifica cuando firma por otra persona"
      inputMode="numeric"
      autoComplete="off"
    />
    <BirthDateField autoComplete="bday" />
    <TextField
      name="phone"
      label="Su teléfono"
      hint="Con código de área, como 11 5555-0123"
      type="tel"
      autoComplete="tel"
    />
  </Columns>
);
