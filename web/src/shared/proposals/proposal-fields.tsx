import { entryAgeProblem } from '@cobijo/domain/catalogue/eligibility';
import { ALL_PLANS } from '@cobijo/domain/catalogue/plans';
import { GENDER_NAMES, GENDERS } from '@cobijo/domain/people/members/records';
import { readDay } from '@cobijo/domain/shared/calendar/days';
import { formatMoney } from '@cobijo/domain/shared/money';
import { useFormikContext } from 'formik';
import { useEffect } from 'react';
import { useToday } from '@/lib/use-today';
import { EMAIL_INPUT } from '@/shared/auth/email-input';
import { usePrices } from '@/shared/billing/use-prices';
import { DniPhoto } from '@/shared/identity/dni-photo';
import { BirthDateField } from '@/ui/form/day-fields';
import { SelectField, TextField } from '@/ui/form/fields';
import { RadioCardsField } from '@/ui/form/radio-cards-field';
import { Columns, Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { NoteField } from './note-button';

const GENDER_OPTIONS = GENDERS.map((value) => ({ value, label: GENDER_NAMES[value] }));

/** The browser would otherwise offer the seller's own details. */
const THEIRS = { autoComplete: 'off' };

function PlanField() {
  const { values, setFieldValue } = useFormikContext<{ birthDate: string; planId: string }>();
  const today = useToday();
  const published = usePrices();
  const { birthDate, planId } = values;
  const isDated = readDay(birthDate).ok && birthDate <= today;
  const allowed = ALL_PLANS.filter(({ id }) => !isDated || !entryAgeProblem(id, birthDate, today));
  const isRuledOut = planId !== '' && !allowed.some(({ id }) => id === planId);
  useEffect(() => {
    if (isRuledOut) void setFieldValue('planId', '');
  }, [isRuledOut, setFieldValue]);

  const options = ALL_PLANS.map((plan) => ({
    value: plan.id,
    label: plan.title,
    description: `De ${plan.entryAge.min} a ${plan.entryAge.max} años`,
    aside: published.status === 'ready' && `${formatMoney(published.prices.monthly[plan.id])}/mes`,
    disabled: !allowed.includes(plan),
  }));
  return (
    <>
      <RadioCardsField name="planId" label="Plan" options={options} />
      {allowed.length === 0 && (
        <Notice tone="warning">Ningún plan admite titulares de esa edad.</Notice>
      )}
    </>
  );
}

export const ProposalFields = () => (
  <>
    <DniPhoto />
    <Columns>
      <TextField {...THEIRS} name="firstName" label="Nombre" />
      <TextField {...THEIRS} name="lastName" label="Apellido" />
      <BirthDateField {...THEIRS} />
      <TextField {...THEIRS} name="cuil" label="CUIL" inputMode="numeric" optional />
    </Columns>
    <PlanField />
    <Columns>
      <TextField
        {...THEIRS}
        name="phone"
        label="Teléfono"
        type="tel"
        hint="Con código de área, para enviarla por WhatsApp"
        optional
      />
      <TextField {...EMAIL_INPUT} {...THEIRS} hint="Para enviarla por correo" optional />
      <TextField {...THEIRS} name="address" label="Dirección" optional />
      <TextField {...THEIRS} name="city" label="Ciudad" optional />
      <SelectField
        name="gender"
        label="Género"
        placeholder="Sin indicar"
        options={GENDER_OPTIONS}
        optional
      />
    </Columns>
    <NoteField />
    <Muted small>
      El cliente revisa estos datos y completa lo que falte. El consentimiento y la declaración
      jurada son solo suyos: usted no los ve ni los responde.
    </Muted>
  </>
);
