import { HEALTH_CONSENT } from '@cobijo/domain/catalogue/legal/health-consent';
import { CARER_CONSENT } from '@cobijo/domain/people/carers/consent';
import { GENDER_NAMES, GENDERS, type Member } from '@cobijo/domain/people/members/records';
import type { ReactNode } from 'react';
import { paths } from '@/lib/paths';
import { DniPhoto } from '@/shared/identity/dni-photo';
import { NEW_TAB } from '@/ui/button';
import { BirthDateField } from '@/ui/form/day-fields';
import { CheckboxField } from '@/ui/form/checkbox-field';
import { Input } from '@/ui/form/controls';
import { SelectField, TextField } from '@/ui/form/fields';
import { Columns } from '@/ui/layout';
import styles from './auth.module.css';
import { FieldPair, FormPart } from './form-part';
import { ProducerField } from './producer-field';
import { isIdentityLocked } from './profile-values';

const GENDER_OPTIONS = GENDERS.map((value) => ({ value, label: GENDER_NAMES[value] }));

interface ProfileFieldsProps {
  member?: Member | null;
  /** The details are not the user's, so the browser must not fill in theirs. */
  isForAnother?: boolean;
  /** Shown under the birth date, in place of its usual error. */
  ageAdvice?: { message: string; action: ReactNode } | null;
}

export function ProfileFields({ member, isForAnother, ageAdvice }: ProfileFieldsProps) {
  const own = (token: string) => (isForAnother ? 'off' : token);
  const isLocked = isIdentityLocked(member);
  // A member brought from elsewhere may still have to supply one of these.
  const isFixed = (name: 'firstName' | 'lastName' | 'cuil' | 'birthDate') =>
    isLocked && member?.[name] !== '';
  return (
    <>
      <FormPart
        number={1}
        title="Datos del titular"
        fields={['firstName', 'lastName', 'cuil', 'birthDate', 'gender']}
      >
        {!isLocked && <DniPhoto />}
        <FieldPair>
          <TextField
            name="firstName"
            label="Nombre"
            autoComplete={own('given-name')}
            readOnly={isFixed('firstName')}
          />
          <TextField
            name="lastName"
            label="Apellido"
            autoComplete={own('family-name')}
            readOnly={isFixed('lastName')}
          />
        </FieldPair>
        <FieldPair>
          <TextField
            name="cuil"
            label="CUIL"
            hint="Con o sin guiones"
            inputMode="numeric"
            autoComplete="off"
            readOnly={isFixed('cuil')}
          />
          <BirthDateField
            autoComplete={own('bday')}
            readOnly={isFixed('birthDate')}
            {...(ageAdvice && { error: ageAdvice.message })}
          />
        </FieldPair>
        {ageAdvice?.action}
        <SelectField
          name="gender"
          label="Género"
          placeholder="Elija una opción"
          options={GENDER_OPTIONS}
        />
      </FormPart>
      <FormPart number={2} title="Contacto" fields={['phone', 'address', 'city', 'country']}>
        <Columns>
          <TextField
            name="phone"
            label="Teléfono"
            hint="Con código de área, como 11 5555-0123"
            type="tel"
            autoComplete="tel"
          />
          <TextField name="address" label="Dirección" autoComplete="street-address" />
        </Columns>
        <FieldPair>
          <TextField name="city" label="Ciudad" autoComplete="address-level2" />
          <TextField name="country" label="País" autoComplete="country-name" />
        </FieldPair>
      </FormPart>
    </>
  );
}

export const AdviserField = ({ member }: { member: Member | null }) =>
  isIdentityLocked(member) ? (
    <Input label="Productor" value={member?.producer?.name ?? 'Sin productor'} readOnly />
  ) : (
    <ProducerField current={member?.producer} />
  );

export const ConsentField = ({ isForAnother }: { isForAnother?: boolean }) => (
  <div className={styles.consent}>
    <CheckboxField
      name="healthConsent"
      label={(isForAnother ? CARER_CONSENT : HEALTH_CONSENT).text}
    />
    <LegalLinks />
  </div>
);

export const LegalLinks = () => (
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
);
