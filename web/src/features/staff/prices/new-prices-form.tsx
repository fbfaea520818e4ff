import { firstOfNextMonth, type Day } from '@cobijo/domain/shared/calendar/days';
import { formatLongDay } from '@cobijo/domain/shared/calendar/format';
import { ALL_PLANS } from '@cobijo/domain/catalogue/plans';
import type { MonthlyPrices } from '@cobijo/domain/catalogue/prices';
import { formatMoney, type Centavos } from '@cobijo/domain/shared/money';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { priceIn, setPricesSchema } from '@cobijo/domain/billing/prices/operations';
import { useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { useAction } from '@/lib/use-action';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { Dialog } from '@/ui/dialog';
import { DateField, TextField } from '@/ui/form/fields';
import { Form, SubmitButton } from '@/ui/form/form';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';

type NewPrices = OperationInput<'setPrices'>;

const percent = new Intl.NumberFormat('es-AR', {
  style: 'percent',
  signDisplay: 'always',
  maximumFractionDigits: 1,
});

const describeChange = (before: Centavos, after: Centavos) =>
  `${formatMoney(after)} (${after === before ? 'sin cambio' : percent.format(after / before - 1)})`;

function ConfirmPrices({
  prices,
  current,
  onClose,
}: {
  prices: NewPrices;
  current: MonthlyPrices;
  onClose: () => void;
}) {
  const { run, isRunning, refusal } = useAction(async () => {
    await callOperation('setPrices', prices);
    toast('Precios guardados', 'success');
    onClose();
  });
  const actions = (
    <>
      <Button variant="secondary" onClick={onClose}>
        Volver
      </Button>
      <Button busy={isRunning} onClick={() => run()}>
        Guardar y avisar
      </Button>
    </>
  );
  return (
    <Dialog
      title={`Precios desde el ${formatLongDay(prices.from)}`}
      onClose={onClose}
      actions={actions}
    >
      <DescriptionList
        items={ALL_PLANS.map(({ id, title }) => ({
          term: title,
          value: describeChange(current[id], priceIn(prices[id])),
        }))}
      />
      <p>
        Avisaremos por correo a cada titular cuyo plan aumenta, y actualizaremos los débitos
        automáticos. Las órdenes abiertas conservan su importe.
      </p>
      {refusal && <Notice tone="danger">{refusal.message}</Notice>}
    </Dialog>
  );
}

export function NewPricesForm({ current, today }: { current: MonthlyPrices; today: Day }) {
  const [proposed, setProposed] = useState<NewPrices | null>(null);
  const initialValues = {
    from: firstOfNextMonth(today),
    esencial: formatMoney(current.esencial),
    plus: formatMoney(current.plus),
    senior: formatMoney(current.senior),
  };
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
        <DateField
          name="from"
          label="Rigen desde"
          hint="Si ese día ya tiene precios, se reemplazan."
          min={today}
        />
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
        <ConfirmPrices prices={proposed} current={current} onClose={() => setProposed(null)} />
      )}
    </Card>
  );
}
