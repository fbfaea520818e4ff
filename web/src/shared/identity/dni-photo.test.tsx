import type { DniCard } from '@cobijo/domain/people/dni/barcode';
import { screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { beforeEach, expect, test, vi } from 'vitest';
import { show } from '@/lib/testing/show';
import { TextField } from '@/ui/form/fields';
import { Form } from '@/ui/form/form';
import { DniPhoto } from './dni-photo';

// Reading pixels takes a real browser, and has its test there.
const reader = vi.hoisted(() => ({ finish: (card: DniCard): unknown => card }));
vi.mock('./read-dni-photo', () => ({
  readDniPhoto: () =>
    new Promise((resolve) => (reader.finish = (value) => resolve({ ok: true, value }))),
}));

const ANA = { firstName: 'Ana', lastName: 'Paz', dni: '99234569' };
const CARD = { ...ANA, birthDate: '1985-03-21', gender: null, cuil: null };

const field = (label: string) => screen.getByLabelText(label);
const choosePhoto = () =>
  userEvent.upload(
    document.querySelector<HTMLInputElement>('[type="file"]')!,
    new File(['x'], 'dni.jpg', { type: 'image/jpeg' }),
  );

beforeEach(() => {
  show(
    <Form initialValues={{ firstName: '', lastName: '', cuil: '' }} onSubmit={vi.fn()}>
      <DniPhoto />
      <TextField name="firstName" label="Nombre" />
      <TextField name="lastName" label="Apellido" />
    </Form>,
  );
});

test('blanks are filled, accents are kept, and a missing CUIL is asked for', async () => {
  await userEvent.type(field('Apellido'), 'Páz');
  await choosePhoto();
  reader.finish(CARD);
  await screen.findByText(/no trae el CUIL/);
  expect(field('Nombre')).toHaveValue('Ana');
  expect(field('Apellido')).toHaveValue('Páz');
});

test.each([
  ['Dejar lo que escribí', 'Eva', ''],
  ['Usar los del DNI', 'Ana', 'Paz'],
])('what was typed during the reading is shown first: %s', async (answer, firstName, lastName) => {
  await choosePhoto();
  await userEvent.type(field('Nombre'), 'Eva');
  reader.finish(CARD);
  const dialog = within(await screen.findByRole('dialog'));
  expect(dialog.getByRole('row', { name: 'Nombre Eva Ana' })).toBeInTheDocument();
  await userEvent.click(dialog.getByRole('button', { name: answer }));
  expect(field('Nombre')).toHaveValue(firstName);
  expect(field('Apellido')).toHaveValue(lastName);
});
