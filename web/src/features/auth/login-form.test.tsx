import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { show } from '@/lib/testing/show';
import { LoginForm } from './login-form';

test('the form can be sent only with both an e-mail and a password', async () => {
  show(<LoginForm />);
  const submit = screen.getByRole('button', { name: 'Iniciar Sesión' });
  await userEvent.type(screen.getByLabelText('Correo electrónico'), 'ana@example.com');
  expect(submit).toBeDisabled();
  await userEvent.type(screen.getByLabelText('Contraseña'), 'x');
  expect(submit).toBeEnabled();
});

test('the form links to the terms', () => {
  show(<LoginForm />);
  expect(screen.getByRole('link', { name: 'Términos y condiciones' })).toHaveAttribute(
    'href',
    '/terminosycondiciones',
  );
});
