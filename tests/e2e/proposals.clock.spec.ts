import { sampleDeclaration } from '@cobijo/dev/demo/sample-declaration';
import { Customer } from '@cobijo/dev/stage/customer';
import { SampleProposal } from '@cobijo/dev/stage/proposal';
import { sampleRegistration } from '@cobijo/dev/stage/sample-people';
import { addAdmin, addProducer, addStaff } from '@cobijo/dev/stage/staff';
import { fullName } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { addMonths, firstOfNextMonth, monthOf } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { keptLinkOf, siteRoutes } from '@cobijo/domain/shared/site-routes';
import type { Page } from '@playwright/test';
import { textOfPdf } from '../support/files';
import { arrivedMail, secretLinkIn } from '../support/mail';
import { appStage } from '../support/stages';
import { approveTransferOf, uniqueSurname } from './support/admin';
import { expectAccessible } from './support/axe';
import { reopenBooks } from './support/books';
import { prepareClock, resetClock } from './support/clock';
import { button, downloadFrom, heading, link } from './support/locators';
import { reportFirstTransfer, uploadDeclaration } from './support/purchase';
import { captcha, confirm, consent, expectDeclarationStep, field } from './support/registration';
import { signIn } from './support/sign-in';
import { openSignedIn } from './support/signed-in';
import { expect, PHONE, test } from './support/test';

test.beforeAll(prepareClock);
test.afterAll(resetClock);
test.afterAll(reopenBooks);

const leadOf = (page: Page, name: string) => page.getByRole('listitem').filter({ hasText: name });

test('a producer sends a proposal and watches it move step by step to Activo', async ({
  page,
  openWindow,
}) => {
  test.slow();
  const stage = await appStage();
  const producer = await addProducer(stage, { lastName: uniqueSurname() });
  const person = sampleRegistration(stage.today, { lastName: uniqueSurname() });
  const client = await openWindow(PHONE);
  const lead = leadOf(page, fullName(person));
  const dialog = page.getByRole('dialog');
  const message = async () =>
    decodeURIComponent((await link(lead, 'WhatsApp').getAttribute('href'))!);

  await test.step('enters the client, and sends the link', async () => {
    await signIn(page, producer, '/productores/propuestas');
    await button(page, 'Nueva propuesta').click();
    const typed = {
      Nombre: person.firstName,
      Apellido: person.lastName,
      'Fecha de nacimiento': person.birthDate,
      CUIL: person.cuil,
      Teléfono: person.phone,
      'Correo electrónico': person.email,
      Dirección: person.address,
      Ciudad: 'Rosaro',
      Nota: 'Cobra el día 5',
    };
    for (const [name, value] of Object.entries(typed))
      await dialog.getByRole('textbox', { name }).fill(value);
    await dialog.getByLabel('Género').selectOption(person.gender);
    await expect(dialog.getByRole('radio', { name: 'Senior' })).toBeDisabled();
    await dialog.getByRole('radio', { name: 'Salud Esencial' }).check();
    await expectAccessible(page);
    await button(dialog, 'Crear propuesta').click();

    await expect(dialog.getByRole('img', { name: 'Código QR' })).toBeVisible();
    await button(dialog, 'Enviar por correo').click();
    await expect(dialog).toContainText('Envíos: 1 de 3');
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(lead).toContainText(/Salud Esencial.*Cobra el día 5.*sin abrir.*Desde hoy/);
  });

  await expect.poll(() => arrivedMail(person.email)).toHaveLength(1);
  const address = secretLinkIn((await arrivedMail(person.email))[0]!);
  expect(await message()).toContain(new URL(address).search);

  await test.step('the client corrects a detail and gives their own consent', async () => {
    await client.goto(address);
    await expect(field(client, 'Apellido')).toHaveValue(person.lastName);
    await expect(lead).toContainText('Abrió la propuesta');
    await expect(consent(client)).not.toBeChecked();
    await expectAccessible(client);
    await field(client, 'Ciudad').fill('Rosario');
    await field(client, 'Contraseña').fill(person.password);
    await consent(client).check();
    await captcha(client).check();
    await confirm(client).click();
    await expectDeclarationStep(client);
    await expect(lead).toContainText(/Cobra el día 5.*Creó su cuenta/);
  });

  await test.step('declares in private and pays', async () => {
    await button(client, 'Entendido').click();
    await uploadDeclaration(client, await sampleDeclaration());
    await expect(lead).toContainText('Declaró, falta pagar');
    expect(await message()).toContain('le falta pagar');
    await expectAccessible(page);
    await reportFirstTransfer(client, '49.000');
    await expect(lead).toContainText('Pago en revisión');
    await approveTransferOf(stage, person);
    await expect(lead).toContainText('Activo');
  });

  await test.step('the list filters, and a row opens to the payments and the renewal link', async () => {
    const row = page.getByRole('row', { name: fullName(person) });
    await link(page.getByRole('navigation'), 'Asegurados').click();
    await page.getByLabel('Ordenar por').selectOption('nombre');
    await page.getByLabel('Mostrar').selectOption('en-gracia');
    await expect(heading(page, 'Nadie coincide con estos filtros')).toBeVisible();
    await page.getByLabel('Mostrar').selectOption('activos');
    await row.click();
    await expect(page.getByRole('region', { name: 'Pagos' })).toContainText(/49\.000.*4\.900/);
    await expect(link(page, 'WhatsApp')).toHaveAttribute('href', /49\.000.*%2Fpayment/);
    await expectAccessible(page);
  });
});

test("a producer takes a client's next premium in cash, and hands in what commission leaves", async ({
  page,
  openWindow,
}) => {
  test.slow();
  const stage = await appStage();
  const producer = await addProducer(stage);
  const person = await Customer.covered(stage, { producerDni: producer.dni });
  const dialog = page.getByRole('dialog');
  const owner = await openWindow();
  const cashHeld = owner.getByRole('group', { name: 'Efectivo' });

  await test.step('the owner allows cash, and the client gets a receipt for the next premium', async () => {
    await openSignedIn(page, producer, `/productores/clientes/${person.uid}`);
    await expect(page.getByRole('region', { name: 'Pagos' })).toBeVisible();
    await expect(button(page, 'Cobrar en efectivo')).toBeHidden();
    await openSignedIn(
      owner,
      await addAdmin(stage),
      `/admin/productores/${producer.id}?ver=efectivo`,
    );
    await button(owner, 'Habilitar el cobro en efectivo').click();
    await owner.getByLabel('Tope').fill('100.000');
    await button(owner, 'Guardar').click();

    await button(page, 'Cobrar en efectivo').click();
    await expect(dialog).toContainText(`cuota del ${formatDay(addMonths(stage.today, 1))}`);
    await expectAccessible(page);
    await button(dialog, /Recibí \$\s49\.000/).click();
    const [, number = ''] = (await heading(dialog, /^Recibo /).innerText()).split(' ');
    expect(number).toMatch(/^\d{4}-00000001$/);
    await expect(link(dialog, 'WhatsApp')).toHaveAttribute('href', new RegExp(number));
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('main')).toContainText(formatDay(addMonths(stage.today, 2)));
    await expect
      .poll(async () => (await arrivedMail(person.email)).map(({ text }) => text).join())
      .toContain(number);
    await expect(cashHeld).toContainText(/Por rendir\$\s49\.000/);
  });

  await test.step("it is set against that month's commission, and the rest is handed in", async () => {
    const balance = page.getByRole('group', { name: 'Saldo' });
    await link(page.getByRole('navigation'), 'Comisiones').click();
    await expect(balance).toContainText(/nos debe\$\s39\.200/);
    await link(page, 'Liquidaciones').click();
    const nextMonth = (await appStage()).on(firstOfNextMonth(stage.today));
    const close = () => nextMonth.call('system', 'closeMonth', { month: monthOf(stage.today) });
    await expect.poll(close, { timeout: 120_000 }).toMatchObject({ isFinished: true });

    const statement = page.getByRole('row', { name: 'Compensada con efectivo' });
    await expect(statement).toContainText(/\$\s9\.800-\$\s9\.800/);
    await expectAccessible(page);
    const { bytes } = await downloadFrom(button(statement, 'PDF'));
    expect(await textOfPdf(bytes)).toMatch(/Efectivo compensado\s-\$\s9\.800/);

    await expect(cashHeld).toContainText('39.200');
    await button(owner, 'Registrar una rendición').click();
    await expectAccessible(owner);
    await button(owner.getByRole('dialog'), 'Registrar').click();
    await expect(balance).toContainText(/a su favor\$\s0/);
  });
});

test("someone with a login accepts support's proposal, and stops their reminders", async ({
  page,
  openWindow,
}) => {
  const stage = await appStage();
  const support = await addStaff(stage, ['support']);
  const buyer = await Customer.register(stage, { lastName: uniqueSurname() });
  const proposal = await SampleProposal.make(stage, support, {
    ...buyer.registration,
    planId: 'plus',
  });
  const address = keptLinkOf(siteRoutes.proposal, await proposal.record());
  const client = await openWindow(PHONE);
  await signIn(page, support, '/admin/propuestas');

  await client.goto(address);
  await button(client, 'Inicie sesión').click();
  await field(client, 'Correo electrónico').fill(buyer.email);
  await field(client, 'Contraseña').fill(buyer.password);
  await button(client, 'Iniciar Sesión').click();
  await expect(button(client, 'Aceptar con esta cuenta')).toBeVisible();
  await expectAccessible(client);
  await button(client, 'Aceptar con esta cuenta').click();
  await expectDeclarationStep(client);
  await expect(leadOf(page, buyer.registration.lastName)).toContainText(
    /Salud Plus.*Creó su cuenta/,
  );
  await expectAccessible(page);
  await client.goto(address);
  await expect(heading(client, 'Este enlace ya no sirve')).toBeVisible();

  const reminders = () => stage.get(collections.signUpReminders.doc(buyer.uid));
  const visitor = await openWindow(PHONE);
  await visitor.goto(keptLinkOf(siteRoutes.stopReminders, await reminders()));
  await expect(button(visitor, 'No recibir más recordatorios')).toBeVisible();
  await expectAccessible(visitor);
  expect((await reminders()).stoppedOn).toBeNull();
  await button(visitor, 'No recibir más recordatorios').click();
  await expect(heading(visitor, 'No le enviaremos más')).toBeVisible();
  expect((await reminders()).stoppedOn).toBe(stage.today);
});

test("the client's daughter opens the link, and buys for her", async ({ openWindow }) => {
  const stage = await appStage();
  const producer = await addProducer(stage);
  const mother = { firstName: 'Nélida', planId: 'senior', email: '' } as const;
  const proposal = await SampleProposal.make(stage, producer, mother);
  const daughter = sampleRegistration(stage.today, { firstName: 'Julia' });
  const page = await openWindow(PHONE);

  await page.goto(keptLinkOf(siteRoutes.proposal, await proposal.record()));
  await page.getByRole('radio', { name: 'Para otra persona' }).check();
  const typed = {
    'Su nombre': daughter.firstName,
    'Su apellido': daughter.lastName,
    'Su CUIL': daughter.cuil,
    'Fecha de nacimiento': daughter.birthDate,
    'Su teléfono': daughter.phone,
    'Correo electrónico': daughter.email,
    Contraseña: daughter.password,
  };
  for (const [label, value] of Object.entries(typed)) await field(page, label).fill(value);
  await captcha(page).check();
  await button(page, 'Crear mi cuenta').click();
  await expect(field(page, 'Nombre')).toHaveValue('Nélida');
  await page.getByRole('radio', { name: 'Con su consentimiento' }).check();
  await consent(page).check();
  await expectAccessible(page);
  await button(page, 'Continuar').click();
  await expectDeclarationStep(page);
  const { memberId } = await proposal.record();
  expect(await stage.get(collections.insured(producer.uid).doc(memberId!))).toMatchObject({
    name: 'Nélida Paz',
    carer: { name: 'Julia Paz' },
  });
});
