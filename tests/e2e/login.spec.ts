import { Customer } from '@cobijo/dev/stage/customer';
import { sampleEmail, sampleRegistration } from '@cobijo/dev/stage/sample-people';
import { addAdmin, addProducer } from '@cobijo/dev/stage/staff';
import type { Stage } from '@cobijo/dev/stage/stage';
import type { Page } from '@playwright/test';
import { appStage } from '../support/stages';
import { expectAccessible } from './support/axe';
import { captcha, expectDeclarationStep, field, fillProfile } from './support/registration';
import { openSite } from './support/site';
import { expect, PHONE, test } from './support/test';

let stage: Stage;
test.beforeAll(async () => {
  stage = await appStage();
});
test.use(PHONE);

const submit = (page: Page) => page.getByRole('button', { name: 'Iniciar Sesión' });
const heading = (page: Page, name: string) => page.getByRole('heading', { name, level: 1 });

async function logIn(page: Page, { email, password }: { email: string; password: string }) {
  await field(page, 'Correo electrónico').fill(email);
  await field(page, 'Contraseña').fill(password);
  await submit(page).click();
}

async function openOverlay(page: Page, path = '/') {
  await openSite(page, path);
  await page.getByRole('button', { name: 'Ingresar' }).click();
}

test('the overlay names what is wrong, signs in, and the site remembers it', async ({ page }) => {
  const customer = await Customer.register(stage);
  await openOverlay(page);
  await expect(submit(page)).toBeDisabled();
  await logIn(page, { email: sampleEmail(), password: 'cualquiera' });
  await expect(field(page, 'Correo electrónico')).toHaveAccessibleDescription(
    'El email no se encuentra registrado',
  );
  await logIn(page, { email: customer.email, password: 'equivocada' });
  await expect(field(page, 'Contraseña')).toHaveAccessibleDescription(
    'La contraseña es incorrecta',
  );
  await expect(field(page, 'Contraseña')).toBeFocused();
  await page.getByRole('button', { name: 'Mostrar contraseña' }).click();
  await expect(field(page, 'Contraseña')).toHaveAttribute('type', 'text');
  await expectAccessible(page);

  await logIn(page, customer);
  await expect(page.getByText('Inicio de sesión exitoso')).toBeVisible();
  await expect(heading(page, 'Hola, Ana')).toBeVisible();
  await page.goto('/');
  await expect(page).toHaveURL('/myaccount');

  await openSite(page, '/adquirirproducto/todos');
  await expect(page.getByRole('link', { name: 'Mi Cuenta' })).toBeVisible();
  await page.getByRole('link', { name: 'Adquirir Salud Plus' }).click();
  await expect(page).toHaveURL(`/paymentproduct/${customer.uid}`);
  await expectDeclarationStep(page);

  await page.goto('/myaccount');
  await page.getByRole('button', { name: 'Cerrar sesión' }).click();
  await expect(page.getByText('Sesión cerrada')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Ingresar' })).toBeVisible();
  await expect(page).toHaveURL('/');
});

test('the overlay sends someone without an account to the plans', async ({ page }) => {
  await openOverlay(page, '/adquirirproducto/todos');
  await page.getByRole('link', { name: 'Adquiere un producto para crear tu cuenta' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page).toHaveURL('/#products');
  await expect(page.getByRole('article', { name: 'Salud Esencial' })).toBeInViewport();
});

test('the message is neutral when the cause cannot be asked', async ({ page }) => {
  await page.route('**/operations', (route) => route.abort());
  await page.goto('/account');
  await logIn(page, { email: sampleEmail(), password: 'cualquiera' });
  await expect(page.getByRole('alert')).toHaveText('El email o la contraseña son incorrectos');
  await expectAccessible(page);

  await page.route('**/accounts:signInWithPassword*', (route) =>
    route.fulfill({
      status: 500,
      json: { error: { message: 'INTERNAL_ERROR' } },
      headers: { 'access-control-allow-origin': '*' },
    }),
  );
  await logIn(page, { email: sampleEmail(), password: 'cualquiera' });
  await expect(page.getByRole('alert')).toContainText('Hubo un fallo en el servidor');
});

test('an admin and a producer each land in their own area', async ({ page, openWindow }) => {
  await openOverlay(page);
  await logIn(page, await addAdmin(stage));
  await expect(page).toHaveURL('/admin');

  const other = await openWindow();
  await openOverlay(other);
  await logIn(other, await addProducer(stage));
  await expect(other).toHaveURL('/productores/home');
  await expect(other.getByText('No tienes clientes aún...')).toBeVisible();
  await expectAccessible(other);
  await other.getByRole('button', { name: 'Cerrar sesión' }).click();
  await expect(other).toHaveURL('/');
});

test('the admin area asks for a sign-in and turns a customer away, whatever key is given', async ({
  page,
}) => {
  await page.goto('/admin/transfers?key=admin');
  await expect(heading(page, 'Panel de administración')).toBeVisible();
  await expect(page.getByRole('navigation', { name: 'Administración' })).toBeHidden();
  await expectAccessible(page);
  await logIn(page, await Customer.register(stage));
  await expect(
    page.getByRole('heading', { name: 'Aún no ha adquirido ningún plan' }),
  ).toBeVisible();
  await expect(heading(page, 'Hola, Ana')).toBeVisible();
  await expect(page).toHaveURL('/myaccount');
});

test('the payment page offers a way out and a way to register', async ({ page }) => {
  await page.goto('/payment');
  await page.getByRole('link', { name: 'Registrate' }).click();
  await expect(heading(page, 'Cree su cuenta')).toBeVisible();
  await page.goBack();
  await expect(heading(page, 'Ingrese para pagar')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Salir' }).click();
  await expect(page).toHaveURL('/');
});

test("another user's id in the address gives nothing of theirs", async ({ page }) => {
  const other = await Customer.declared(stage, { firstName: 'Ajena' });
  const customer = await Customer.register(stage);
  await page.goto(`/paymentproduct/${other.uid}`);
  await logIn(page, customer);
  await expectDeclarationStep(page);
  await expect(page).toHaveURL(`/paymentproduct/${customer.uid}`);
  await expect(page.getByText('Ajena')).toHaveCount(0);
});

test('a login without a profile completes it and carries on', async ({ page }) => {
  const person = sampleRegistration(stage.today);
  await stage.services.auth.createUser({ email: person.email, password: person.password });
  await page.goto('/payment');
  await logIn(page, person);
  await page.getByRole('button', { name: 'Guardar y continuar' }).click();
  await expect(field(page, 'Nombre')).toBeFocused();
  await expect(field(page, 'CUIL')).toHaveAccessibleDescription('Este campo es obligatorio');
  await expectAccessible(page);
  await fillProfile(page, person);
  await page.route('**/operations', (route) => route.abort());
  await page.getByRole('button', { name: 'Guardar y continuar' }).click();
  await expect(page.getByText('Error al subir datos')).toBeVisible();
  await page.unroute('**/operations');
  // This login was made straight in Auth, so it has passed no captcha.
  await page.getByRole('button', { name: 'Guardar y continuar' }).click();
  await expect(page.getByText('Confirme que no es un robot')).toBeVisible();
  await captcha(page).check();
  await page.getByRole('button', { name: 'Guardar y continuar' }).click();
  await expectDeclarationStep(page);
  await expect(page).toHaveURL('/payment');
});

test('an unpaid buyer corrects their name, which is fixed once they pay', async ({ page }) => {
  const customer = await Customer.declared(stage);
  const save = page.getByRole('button', { name: 'Guardar cambios' });
  await page.goto('/myaccount/datos');
  await logIn(page, customer);
  await field(page, 'Nombre').fill('Anabel');
  await page.reload();
  await save.click();
  await expect(heading(page, 'Hola, Anabel')).toBeVisible();

  // The first declaration was sworn under the old name.
  await customer.declare();
  await customer.pay();
  await page.goto('/myaccount/datos');
  for (const label of ['Nombre', 'Apellido', 'CUIL', 'Fecha de nacimiento', 'Productor']) {
    await expect(field(page, label)).not.toBeEditable();
  }
  await expectAccessible(page);
  await field(page, 'Ciudad').fill('Córdoba');
  await save.click();
  await expect(page).toHaveURL('/myaccount');
  expect(await customer.member()).toMatchObject({ firstName: 'Anabel', city: 'Córdoba' });
});
