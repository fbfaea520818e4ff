import { TextField } from '@/ui/form/fields';

export const MemberKeyField = () => (
  <TextField
    name="memberKey"
    label="Titular"
    hint="Su correo, su CUIL o su código de referencia"
    autoComplete="off"
  />
);
