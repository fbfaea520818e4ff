import { STAFF_ROLE_LABELS } from '@cobijo/domain/people/staff/permissions';
import { STAFF_ROLES, type StaffRole } from '@cobijo/domain/people/staff/records';
import { useField } from 'formik';
import { useId } from 'react';
import { Checkbox } from '@/ui/form/checkbox';
import { FieldError } from '@/ui/form/field-frame';
import styles from './team.module.css';

const DUTIES: Record<StaffRole, string> = {
  owner: 'Todo lo de los demás roles, y además precios, productores, el equipo y la auditoría.',
  treasury: 'Transferencias, extractos, pagos retenidos y reintegros. No ve datos de salud.',
  support: 'Datos de titulares, solicitudes, certificados, nómina y correos. No ve datos de salud.',
  medical: 'Declaraciones juradas, datos de salud y admisión de familiares.',
};

export function RolesField() {
  const [{ value }, { touched, error }, { setValue }] = useField<StaffRole[]>('roles');
  const errorId = useId();
  const shownError = touched ? error : undefined;
  return (
    <fieldset className={styles.roles} aria-describedby={shownError && errorId}>
      <legend>Roles</legend>
      {STAFF_ROLES.map((role) => (
        <Checkbox
          key={role}
          label={
            <>
              <strong>{STAFF_ROLE_LABELS[role]}</strong>{' '}
              <span className={styles.detail}>{DUTIES[role]}</span>
            </>
          }
          checked={value.includes(role)}
          onChange={(isHeld) =>
            void setValue(isHeld ? [...value, role] : value.filter((each) => each !== role))
          }
        />
      ))}
      <FieldError id={errorId} error={shownError} />
    </fieldset>
  );
}
