import { sampleDeclaration } from '@cobijo/dev/demo/sample-declaration';
import { sampleRegistration } from '@cobijo/dev/stage/sample-people';
import { addAdmin, sampleApplication } from '@cobijo/dev/stage/staff';
import { addDays, addMonths, monthOf } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { fullName } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Page } from '@playwright/test';
import { arrivedMail, secretLinkIn } from '../support/mail';
import { recordsIn } from '../support/records';
import { appStage } from '../support/stages';
import { approveTransferOf, turnTo, uniqueSurname } from './support/admin';
import { expectAccessible } from './support/axe';
import { moveClockTo, prepareClock, resetClock } from './support/clock';
import { button, downloadFrom, heading, link, valueOf } from './support/locators';
import { reportFirstTransfer, uploadDeclaration } from './support/purchase';
import { captcha, field, register } from './support/registration';
import { signIn } from './support/sign-in';
import { expect, PHONE, test } from './support/test';

test.beforeAll(prepareClock);
test.afterAll(resetClock);

const openSection = (page: Page, name: string) => link(page.getByRole('navigation'), name).click();

test('an agent signs up, is approved, sells through a link, chases the renewal and earns', async ({
  page,
  openWindow,
}) => {
  test.slow();
  const stage = await appStage();
  const agent = sampleApplication({ lastName: uniqueSurname() });
  const person = sampleRegistration(stage.today, { lastName: uniqueSurname() });
  const row = page.getByRole('row', { name: fullName(person) });
  const [admin, buyer] = [await openWindow(), await openWindow(PHONE)];
  const chargeDate = addMonths(stage.today, 1);

  await test.step('signs up and is told to wait', async () => {
    await page.goto('/registerproductor');
    await expect(button(page, 'Enviar solicitud')).toBeDisabled();
    const typed = {
      Nombre: agent.firstName,
      Apellido: agent.lastName,
      DNI: agent.dni,
      Teléfono: '11 5555-0150',
      Matrícula: agent.licence,
      Broker: agent.broker,
      'Correo electrónico': agent.email,
      Contraseña: agent.password,
    };
    for (const [label, value] of Object.entries(typed)) await field(page, label).fill(value);
    await captcha(page).check();
    await expectAccessible(page);
    await button(page, 'Enviar solicitud').click();
    await expect(page).toHaveURL('/productorsuccess');
    await expect(link(page, 'Ingresar al portal')).toHaveAttribute('href', '/loginproductor');
    await expectAccessible(page);

    await link(page, 'Ingresar al portal').click();
    await field(page, 'Correo electrónico').fill(`otro.${agent.email}`);
    await field(page, 'Contraseña').fill(agent.password);
    await button(page, 'Iniciar Sesión').click();
    await expect(page.getByRole('alert')).toContainText('Error de autenticación.');
    await field(page, 'Correo electrónico').fill(agent.email);
    await button(page, 'Iniciar Sesión').click();
    await expect(heading(page, 'pendiente de aprobación')).toBeVisible();
    await expect(button(page, 'Ya lo confirmé')).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('is approved, and enters once the e-mail is confirmed', async () => {
    await signIn(admin, await addAdmin(stage), '/admin/productores');
    const application = await turnTo(admin.getByRole('listitem').filter({ hasText: agent.email }));
    await button(application, 'Aprobar').click();
    await admin.getByLabel('Comisión (%)').fill('12,37');
    await expectAccessible(admin);
    await button(admin.getByRole('dialog'), 'Aprobar').click();
    await expect(heading(page, 'Su solicitud fue aprobada')).toBeVisible();

    const decision = async () =>
      (await arrivedMail(agent.email)).find(({ subject }) => subject.includes('aprobada'));
    await expect.poll(decision).toBeDefined();
    await buyer.goto(secretLinkIn((await decision())!));
    await expect(heading(buyer, 'Su correo quedó confirmado')).toBeVisible();
    await page.reload();
    await expect(heading(page, 'No tienes clientes aún...')).toBeVisible();
  });

  await test.step('a customer buys through the link, and the row follows live', async () => {
    await openSection(page, 'Productos');
    const plan = page.getByRole('region', { name: 'Salud Esencial' });
    const address = await plan.getByText(`?productor=${agent.dni}`).innerText();
    await expectAccessible(page);
    await openSection(page, 'Asegurados');

    await buyer.goto(address);
    await link(buyer, 'Adquirir Salud Esencial').click();
    await expect(buyer.getByRole('combobox', { name: 'Productor' })).toHaveValue(fullName(agent));
    await register(buyer, person);
    await expect(row).toContainText('Registrado, sin pagar');

    await button(buyer, 'Entendido').click();
    await uploadDeclaration(buyer, await sampleDeclaration());
    await reportFirstTransfer(buyer, '49.000');
    await expect(row).toContainText('Pago en revisión');
  });

  const transfer = await approveTransferOf(stage, person);
  await expect(row).toContainText(new RegExp(`${formatDay(chargeDate)}.*Activo`));

  await test.step('finds the client, and the search is remembered', async () => {
    await page.getByRole('searchbox').fill(person.lastName);
    await expect(link(page.getByRole('navigation'), person.lastName)).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('the commission equals the ledger', async () => {
    const [entry] = await recordsIn(stage, collections.ledger, { memberId: transfer.memberId });
    expect(entry).toMatchObject({ amount: 4_900_000, commissionRate: 1237 });
    await openSection(page, 'Comisiones');
    await expect(valueOf(page, 'Comisión')).toHaveText('$ 6.061,30');
    await expectAccessible(page);
    const { name, bytes } = await downloadFrom(button(page, 'Exportar el mes'));
    expect(name).toBe(`comisiones-${agent.dni}-${monthOf(stage.today)}.csv`);
    expect(bytes.toString()).toContain('Total;;;;49000,00;;6061,30');

    await admin.getByRole('searchbox').fill(agent.dni);
    await expect(admin).toHaveURL(/buscar=/);
    await link(admin, agent.lastName).click();
    await expect(valueOf(admin, 'Comisión')).toHaveText('$ 6.061,30');
    await expectAccessible(admin);
  });

  await test.step('the clock moves the client into mora', async () => {
    await openSection(page, 'Lista de mora');
    const overdue = page.getByRole('region', { name: 'En mora' });
    await expect(overdue).toContainText('Ninguno de sus asegurados');
    await moveClockTo(addDays(chargeDate, 1));
    await expect(overdue).toContainText(/En gracia.*\$\s49\.000.*quedan 29 días/);
    await expect(link(overdue, 'WhatsApp')).toHaveAttribute(
      'href',
      /^https:\/\/wa\.me\/5491155550123\?text=.*49\.000.*%2Fpayment/,
    );
    await expectAccessible(page);
  });

  await test.step('a suspension closes the portal at once, and the client turns to the company', async () => {
    await buyer.goto('/myaccount');
    await expect(buyer.getByRole('region', { name: 'Su productor' })).toContainText(agent.email);
    await button(admin, 'Suspender').click();
    await admin.getByLabel('Motivo').fill('Matrícula vencida');
    await button(admin.getByRole('dialog'), 'Suspender').click();
    await expect(heading(page, 'Su cuenta está suspendida')).toBeVisible();
    await expect(buyer.getByRole('region', { name: 'Su contacto' })).toBeVisible();

    await button(admin, 'Traspasar la cartera').click();
    await admin.getByLabel('Nuevo productor').selectOption('0');
    await admin.getByRole('dialog').getByLabel('Motivo').fill('Sin matrícula');
    await button(admin.getByRole('dialog'), 'Traspasar').click();
    await expect(admin.getByRole('region', { name: 'Cartera' })).toContainText('0 clientes');
  });
});
