import { LAUNCH_PRICES, type PriceList } from '@cobijo/domain/catalogue/prices';
import { formatMoney, pesos } from '@cobijo/domain/shared/money';
import { fireEvent, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { show } from '@/lib/testing/show';
import { DatedPricesCard } from './dated-prices-card';
import { NewPricesForm } from './new-prices-form';

const [launch] = LAUNCH_PRICES;
const rise = { from: '2027-03-15', monthly: { ...launch.monthly, esencial: pesos(60_000) } };
const list: PriceList = [launch, rise];

const priceOf = (plan: string) => screen.getByLabelText(`Salud ${plan}, por mes`);
const chooseDay = (value: string) =>
  fireEvent.change(screen.getByLabelText('Rigen desde'), { target: { value } });

async function type(plan: string, price: string) {
  await userEvent.clear(priceOf(plan));
  await userEvent.type(priceOf(plan), price);
}

async function review() {
  await userEvent.click(screen.getByRole('button', { name: 'Revisar el cambio' }));
  return screen.findByRole('dialog');
}

test('a later day is offered the scheduled rise, and keeps what the admin typed', async () => {
  show(<NewPricesForm list={list} today="2027-01-31" />);
  await type('Plus', '126.500');
  chooseDay('2027-05-01');
  const dialog = await review();
  expect(priceOf('Esencial')).toHaveValue(formatMoney(pesos(60_000)));
  expect(dialog).toHaveTextContent('$ 60.000 (sin cambio)');
  expect(dialog).toHaveTextContent('Sube de $ 115.000 a $ 126.500');
});

test("today's price on a day after the rise is called a cut", async () => {
  show(<NewPricesForm list={list} today="2027-01-31" />);
  chooseDay('2027-05-01');
  await type('Esencial', '49.000');
  expect(await review()).toHaveTextContent('Baja de $ 60.000 a $ 49.000');
});

test('a change that the scheduled prices would undo says so', async () => {
  show(<NewPricesForm list={list} today="2027-01-31" />);
  await type('Plus', '126.500');
  expect(await review()).toHaveTextContent(
    /El 15\/03\/2027 vuelven a cambiar.*Baja de \$ 126\.500 a \$ 115\.000/,
  );
});

test('withdrawing prices asks first, and shows what will hold', async () => {
  show(<DatedPricesCard entry={rise} list={list} time="coming" />);
  await userEvent.click(screen.getByRole('button', { name: 'Retirar estos precios' }));
  expect(
    screen.getByRole('dialog', { name: '¿Retirar los precios del 15/03/2027?' }),
  ).toHaveTextContent('Baja de $ 60.000 a $ 49.000');
});
