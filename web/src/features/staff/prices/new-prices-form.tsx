import { setPricesSchema } from '@cobijo/domain/billing/prices/operations';
import { PLAN_IDS, ALL_PLANS } from '@cobijo/domain/catalogue/plans';
import { pricesOn, type PriceList, type MonthlyPrices } from '@cobijo/domain/catalogue/prices';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { readDay, firstOfNextMonth, type Day } from '@cobijo/domain/shared/calendar/days';
import { formatMoney } from '@cobijo/domain/shared/money';
import { useFormikContext } from 'formik';
import { useEffect, useRef, useState } from 'react';
import { Card } from '@/ui/card';
import { DateField } from '@/ui/form/day-fields';
import { TextField } from '@/ui/form/fields';
import { Form, SubmitButton } from '@/ui/form/form';
import { ConfirmPricesDialog } from './confirm-prices-dialog';

type NewPrices = OperationInput<'setPrices'>;

const typedPrices = ({ esencial, plus, senior }: MonthlyPrices) => ({
  esencial: formatMoney(esencial),
  plus: formatMoney(plus),
  senior: formatMoney(senior),
});

/** A price that the admin has not edited follows the day, so that it undoes no scheduled change. */
function FirstDayField({ list, today }: NewPricesFormProps) {
  const { values, setFieldValue } = useFormikContext<NewPrices>();
  const day = readDay(values.from);
  const inForce = day.ok ? pricesOn(list, day.value) : null;
  const offered = useRef(inForce);
  useEffect(() => {
    const before = offered.current;
    if (!inForce || inForce === before) return;
    offered.current = inForce;
    for (const id of PLAN_IDS) {
      if (before && values[id] === formatMoney(before[id]))
        void setFieldValue(id, formatMoney(inForce[id]));
    }
  }, [inForce, values, setFieldValue]);
  return (
    <DateField
      name="from"
      label="Rigen desde"
      hint="Los precios que no edite son los que regirán ese día."
      min={today}
    />
  );
}

interface NewPricesFormProps {
  list: PriceList;
  today: Day;
}

export function NewPricesForm({ list, today }: NewPricesFormProps) {
  const [proposed, setProposed] = useState<NewPrices | null>(null);
  const from = firstOfNextMonth(today);
  const initialValues = { from, ...typedPrices(pricesOn(list, from)) };
  return (
    <Card title="Cargar precios nuevos">
      <Form
        initialValues={initialValues}
        schema={setPricesSchema(today)}
        onSubmit={(values) => {
          setProposed(values);
          return Promise.resolve();
        }}
      >
        <FirstDayField list={list} today={today} />
        {ALL_PLANS.map(({ id, title }) => (
          <TextField
            key={id}
            name={id}
            label={`${title}, por mes`}
            inputMode="decimal"
            autoComplete="off"
          />
        ))}
        <SubmitButton>Revisar el cambio</SubmitButton>
      </Form>
      {proposed && (
        <ConfirmPricesDialog prices={proposed} list={list} onClose={() => setProposed(null)} />
      )}
    </Card>
  );
}
