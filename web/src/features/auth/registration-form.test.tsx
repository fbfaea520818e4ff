import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { beforeEach, expect, test } from 'vitest';
import { show } from '@/lib/testing/show';
import { AccessPanel } from './access-panel';

beforeEach(() => void show(<AccessPanel onIntent={() => undefined} />));

test.each([
  ['CUIL', '11-99123456-1', /empieza con 20, 23, 24 o 27/],
  ['Fecha de nacimiento', '21/03/85', /año con cuatro cifras/],
  ['Fecha de nacimiento', '03/21/1985', /^Esa fecha no existe/],
  ['Fecha de nacimiento', '21/03/2999', /no puede ser futura/],
  ['Teléfono', '5555', /^Escriba el teléfono/],
  ['Correo electrónico', 'ana@', /correo válido/],
  ['Contraseña', 'corta', /^Use al menos 8 caracteres$/],
])('a mistake in %s is explained beside the field', async (label, mistake, message) => {
  const field = screen.getByLabelText(label);
  await userEvent.type(field, mistake);
  await userEvent.tab();
  await screen.findByText(message);
  expect(field).toHaveAccessibleDescription(message);
});

test('the form links to the terms and to the privacy policy', () => {
  const link = (name: string) => screen.getByRole('link', { name });
  expect(link('términos y condiciones')).toHaveAttribute('href', '/terminosycondiciones');
  expect(link('política de privacidad')).toHaveAttribute('href', '/privacidad');
});

test.each(['21/03/1985', '21-3-1985', '21031985', '1985-03-21'])(
  'a birth date typed as %s is shown day first',
  async (typed) => {
    const field = screen.getByLabelText('Fecha de nacimiento');
    await userEvent.type(field, typed);
    expect(field).toHaveValue(typed);
    await userEvent.tab();
    expect(field).toHaveValue('21/03/1985');
    expect(field).toBeValid();
  },
);
