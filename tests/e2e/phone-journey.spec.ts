import { bornYearsAgo } from '@cobijo/dev/stage/family';
import { sampleCuil, sampleRegistration } from '@cobijo/dev/stage/sample-people';
import { addAdmin } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import { addDays, lastDayOf, monthOf } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { reviewIdOf } from '@cobijo/functions/core/stores/entry-review-store';
import { recordsIn } from '../support/records';
import { appStage } from '../support/stages';
import { openSection } from './support/account';
import { uniqueSurname } from './support/admin';
import { expectAccessible } from './support/axe';
import { openCheckout, pressInSandbox } from './support/checkout';
import { answerDeclaration, signDeclaration } from './support/declaration';
import { button, heading, link } from './support/locators';
import { field, register } from './support/registration';
import { cancelSignedOut } from './support/requests';
import { signIn } from './support/sign-in';
import { openSignedIn } from './support/signed-in';
import { expect, PHONE, test } from './support/test';

test.use(PHONE);

const CONDITION = 'Asma leve desde 2010';

test('from a phone and with no file, a visitor gets cover, adds a child and cancels signed out', async ({
  page,
  openWindow,
}) => {
  test.slow();
  const stage = await appStage();
  const { today } = stage;
  const buyer = sampleRegistration(today, { firstName: 'Inés', lastName: uniqueSurname() });
  const [name, childName] = [`Inés ${buyer.lastName}`, `Mateo ${buyer.lastName}`];
  const files: string[] = [];
  page.on('download', () => files.push('download'));
  page.on('filechooser', () => files.push('upload'));

  await test.step('registers, and answers the declaration on screen', async () => {
    await page.goto('/');
    await link(page, 'Adquirir Salud Plus').click();
    await register(page, buyer);
    await button(page, 'Responder en pantalla').click();
    await answerDeclaration(page, ['Docente', '165', '62']);
    await page.getByRole('radiogroup', { name: /asma/ }).getByRole('radio', { name: 'Sí' }).check();
    await button(page, 'Revisar las respuestas').click();
    await expect(field(page, 'Detalle de la pregunta 4')).toBeFocused();
    await expectAccessible(page);
    await field(page, 'Detalle de la pregunta 4').fill(CONDITION);
  });

  await test.step('is warned before leaving, and the browser has stored no answer', async () => {
    await button(page, 'Cerrar sesión').click();
    await button(page.getByRole('dialog'), 'Seguir completando').click();
    const stored = JSON.stringify([
      await page.context().storageState({ indexedDB: true }),
      await page.evaluate(() => JSON.stringify([sessionStorage, history.state])),
    ]);
    expect(stored).toContain(buyer.email);
    expect(stored).not.toMatch(/Asma leve|Docente/);
  });

  await test.step('reviews, signs and pays by card', async () => {
    await button(page, 'Revisar las respuestas').click();
    await button(page, 'Corregir').click();
    await expect(field(page, 'Detalle de la pregunta 4')).toHaveValue(CONDITION);
    await button(page, 'Revisar las respuestas').click();
    await expect(page.getByRole('region', { name: 'Revise las respuestas' })).toContainText(
      CONDITION,
    );
    await expectAccessible(page);
    await signDeclaration(page, name);
    await expect(page.getByText('Recibimos su declaración')).toBeVisible();
    await button(page, 'Continuar con el pago').click();
    await openCheckout(page);
    await pressInSandbox(page, 'Aprobar pago');
    await expect(heading(page, '¡Pago exitoso!')).toBeVisible();
    await link(page, 'Continuar').click();
    await expect(page.getByText('Activo', { exact: true })).toBeVisible();
  });

  await test.step('sees what is covered, and estimates a stay', async () => {
    await link(page, 'Qué me cubre hoy').click();
    await expect(page.getByRole('region', { name: 'Ya disponible' })).toContainText('videollamada');
    await page.getByText('Cuánto paga cada cobertura').click();
    const waitIsOver = addDays(today, 90);
    const later = page.getByRole('list', { name: `Desde el ${formatDay(waitIsOver)}` });
    await expect(later).toContainText(/Hasta \$\s600\.000 por día/);
    await expect(link(later, 'Renta diaria')).toHaveAttribute('href', /#renta-diaria$/);
    const estimate = page.getByRole('status', { name: 'Estimación' });
    await field(page, 'Días de internación').fill('3');
    await expect(estimate).toContainText(/\$\s0 .*sigue en carencia/);
    await field(page, 'Primer día').fill(waitIsOver);
    await expect(estimate).toContainText(/\$\s0 .*1 a 3 días no están cubiertas/);
    await field(page, 'Días de internación').fill('4');
    await expect(estimate).toContainText(/\$\s2\.400\.000/);
    await expectAccessible(page);
  });

  await test.step('asks to add a child', async () => {
    await openSection(page, 'Mi plan');
    await link(page, 'Mi grupo familiar').click();
    await link(page, 'Sumar un familiar').click();
    await field(page, 'Nombre').fill('Descartado');
    await link(page, 'Salir').click();
    await button(page, 'Salir y descartar').click();
    await link(page, 'Sumar un familiar').click();
    await expect(field(page, 'Nombre')).toBeEmpty();
    await page.getByRole('radio', { name: 'Hijo o hija' }).check();
    await field(page, 'Nombre').fill('Mateo');
    await field(page, 'Apellido').fill(buyer.lastName);
    await field(page, 'CUIL').fill(sampleCuil());
    await field(page, 'Fecha de nacimiento').fill(bornYearsAgo(21, today));
    await page.getByRole('checkbox', { name: 'Es soltero' }).check();
    await page.getByRole('checkbox', { name: 'Tengo su consentimiento' }).check();
    await button(page, 'Seguir con la declaración').click();
    await expect(page.getByRole('alert')).toContainText('antes de cumplir 21 años');
    await expectAccessible(page);
    await field(page, 'Fecha de nacimiento').fill(bornYearsAgo(12, today));
    await button(page, 'Seguir con la declaración').click();
    await answerDeclaration(page, ['Estudiante', '150', '41,5']);
    await button(page, 'Revisar las respuestas').click();
    await signDeclaration(page, name);
    await expect(page.getByRole('region', { name: childName })).toContainText('En revisión');
    await expectAccessible(page);
  });

  await test.step('an admin approves, and the open page follows', async () => {
    const admin = await openWindow();
    await openSignedIn(admin, await addAdmin(stage), '/admin/familiares');
    await expect(heading(admin, 'Ingresos')).toBeVisible();
    await expectAccessible(admin);
    const { id: memberId, family } = (
      await recordsIn(stage, collections.members, { email: buyer.email })
    )[0]!;
    await admin.goto(
      `/admin/ingresos/${reviewIdOf(memberId, { termId: 1, personId: family[0]!.id })}`,
    );
    await expect(heading(admin, childName)).toBeVisible();
    await admin.getByRole('radio', { name: /^Aceptar/ }).check();
    await button(admin, 'Aceptar el ingreso').click();
    const child = page.getByRole('region', { name: childName });
    await expect(child).toContainText('Con cobertura');
    await link(child, 'Qué le cubre').click();
    await expect(heading(page, `${childName}, Salud Plus`)).toBeVisible();
  });

  await test.step('cancels while signed out, which ends the cover of both', async () => {
    await button(page, 'Cerrar sesión').click();
    await expect(page.getByText('Sesión cerrada')).toBeVisible();
    await cancelSignedOut(page, { email: buyer.email, cuil: buyer.cuil });
    await signIn(page, buyer, '/myaccount/cobertura');
    await field(page, 'Persona asegurada').selectOption({ label: childName });
    await expect(page.getByRole('region', { name: childName })).toContainText(
      `como máximo, hasta el ${formatDay(lastDayOf(monthOf(today)))}`,
    );
  });

  expect(files).toEqual([]);
});
