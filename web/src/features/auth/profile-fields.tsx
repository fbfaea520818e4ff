import type { Day } from '@cobijo/domain/shared/calendar/days';
import { HEALTH_CONSENT } from '@cobijo/domain/catalogue/legal/health-consent';
import { GENDER_NAMES, GENDERS, type Member } from '@cobijo/domain/people/members/records';
import type { ReactNode } from 'react';
import { paths } from '@/lib/paths';
import { NEW_TAB } from '@/ui/button';
import { CheckboxField } from '@/ui/form/checkbox-field';
import { Input } from '@/ui/form/controls';
import { DateField, SelectField, TextField } from '@/ui/form/fields';
import { Columns, Stack } from '@/ui/layout';
import styles from './auth.module.css';
import { FieldGroup } from '@/ui/form/field-group';
import { ProducerField } from './producer-field';
import { isIdentityLocked } from './profile-values';

const GENDER_OPTIONS = GENDERS.map((value) => ({ value, label: GENDER_NAMES[value] }));

interface ProfileFieldsProps {
  today: Day;
  member?: Member | null;
  /** Shown under the birth date, in place of its usual error. */
  ageAdvice?: { message: string; action: ReactNode } | null;
}

export function ProfileFields({ today, member, ageAdvice }: ProfileFieldsProps) {
  const isLocked = isIdentityLocked(member);
  // A member brought from elsewhere may still have to supply one of these.
  const isFixed = (name: 'firstName' | 'lastName' | 'cuil' | 'birthDate') =>
    isLocked && member?.[name] !== '';
  return (
    <>
      <FieldGroup title="Datos del titular">
        <Columns>
          <TextField
            name="firstName"
            label="Nombre"
            autoComplete="given-name"
            readOnly={isFixed('firstName')}
          />
          <TextField
            name="lastName"
            label="Apellido"
            autoComplete="family-name"
            readOnly={isFixed('lastName')}
          />
          <TextField
            name="cuil"
            label="CUIL"
            hint="11 dígitos, con o sin guiones"
            inputMode="numeric"
            autoComplete="off"
            readOnly={isFixed('cuil')}
          />
          <Stack gap={2}>
            <DateField
              name="birthDate"
              label="Fecha de nacimiento"
              autoComplete="bday"
              max={today}
              readOnly={isFixed('birthDate')}
              {...(ageAdvice && { error: ageAdvice.message })}
            />
            {ageAdvice?.action}
          </Stack>
          <SelectField
            name="gender"
            label="Género"
            placeholder="Elija una opción"
            options={GENDER_OPTIONS}
          />
          <TextField
            name="phone"
            label="Teléfono"
            hint="Con código de área, como 11 5555-0123"
            type="tel"
            autoComplete="tel"
          />
        </Columns>
      </FieldGroup>
      <FieldGroup title="Domicilio">
        <TextField name="address" label="Dirección" autoComplete="street-address" />
        <Columns>
          <TextField name="city" label="Ciudad" autoComplete="address-level2" />
          <TextField name="country" label="País" autoComplete="country-name" />
        </Columns>
      </FieldGroup>
      <FieldGroup title="Asesoramiento">
        {isLocked ? (
          <Input label="Productor" value={member?.producer?.name ?? 'Sin productor'} readOnly />
        ) : (
          <ProducerField current={member?.producer} />
        )}
      </FieldGroup>
    </>
  );
}

export const ConsentField = () => (
  <div className={styles.consent}>
    <CheckboxField name="healthConsent" label={HEALTH_CONSENT.text} />
    <p className={styles.legalLinks}>
      Lea la{' '}
      <a href={paths.privacy} {...NEW_TAB}>
        política de privacidad
      </a>{' '}
      y los{' '}
      <a href={paths.terms} {...NEW_TAB}>
        términos y condiciones
      </a>
      .
    </p>
  </div>
);
