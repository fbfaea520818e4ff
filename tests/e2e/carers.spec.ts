import { careTokenOf } from '@cobijo/dev/stage/carers';
import { Customer } from '@cobijo/dev/stage/customer';
import { bornYearsAgo } from '@cobijo/dev/stage/family';
import { sampleEmail, sampleRegistration } from '@cobijo/dev/stage/sample-people';
import { addStaff } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import { addDays } from '@cobijo/domain/shared/calendar/days';
import { writeLetter } from '@cobijo/functions/entry/mail/write-letter';
import { reminderTask } from '@cobijo/functions/features/cover/terms/send-reminders';
import type { Page } from '@playwright/test';
import { textOfPdf } from '../support/files';
import { arrivedMail, secretLinkIn } from '../support/mail';
import { recordsIn } from '../support/records';
import { appStage } from '../support/stages';
import { expectTouchTargets, openSection, quickAction } from './support/account';
import { expectAccessible } from './support/axe';
import { openCheckout, pressInSandbox } from './support/checkout';
import { answerDeclaration, signDeclaration } from './support/declaration';
import { button, downloadFrom, heading, link, withoutPdfViewer } from './support/locators';
import { captcha, field, fillProfile } from './support/registration';
import { openSignedIn } from './support/signed-in';
import { expect, test } from './support/test';

test.use({ viewport: { width: 390, height: 660 } });

const switcher = (page: Page, whose: string) => link(page, `${whose}. Cambiar de persona`);
const onDevice = (page: Page) => page.evaluate(() => JSON.stringify(localStorage));

test('an insured daughter covers her mother, pays, gets her reminder and reports her stay', async ({
  page,
}) => {
  test.slow();
  const stage = await appStage();
  const { today } = stage;
  const laura = await Customer.covered(stage, { firstName: 'Laura' });
  const marta = sampleRegistration(today, {
    firstName: 'Marta',
    birthDate: bornYearsAgo(70, today),
  });
  await withoutPdfViewer(page);

  await test.step('enrols her, with no e-mail, and signs with her consent', async () => {
    await openSignedIn(page, laura, '/adquirirproducto/todos?plan=senior');
    await page.goto('/payment');
    await link(page, 'Es para otra persona').click();
    await fillProfile(page, marta);
    await page.getByRole('radio', { name: 'Con su consentimiento' }).check();
    await expectAccessible(page);
    await button(page, 'Continuar').click();
    await expect(switcher(page, 'Póliza de Marta Paz')).toBeVisible();
    await button(page, 'Responder en pantalla').click();
    await answerDeclaration(page, ['Jubilada', '160', '64']);
    await button(page, 'Revisar las respuestas').click();
    await page.getByRole('radio', { name: 'Yo, con el consentimiento de Marta' }).check();
    await expectAccessible(page);
    await signDeclaration(page, 'Laura Paz');
    await button(page, 'Continuar con el pago').click();
  });

  await test.step('pays, and comes back to her account', async () => {
    await openCheckout(page);
    await expect(page.getByText(/Senior.*póliza de Marta/)).toBeVisible();
    await pressInSandbox(page, 'Aprobar pago');
    await expect(heading(page, '¡Pago exitoso!')).toBeVisible();
    await link(page, 'Continuar').click();
    await expect(heading(page, 'Póliza de Marta')).toBeVisible();
    await expect(quickAction(page, 'Siniestro')).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await expectTouchTargets(page);
  });

  await test.step('switches to her own', async () => {
    await switcher(page, 'Póliza de Marta Paz').click();
    await expect(link(page, /Marta Paz Activo/)).toBeVisible();
    await expectAccessible(page);
    await link(page, 'Laura Paz (usted)').click();
    await expect(heading(page, 'Hola, Laura')).toBeVisible();
  });

  const [martaId] = (await laura.member()).caresFor!;
  await test.step("the reminder is about Marta, and its link opens Marta's payment", async () => {
    // Her policy alone is taken to the eve of its charge date, since other tests share the clock.
    const holder = await stage.get(collections.members.doc(martaId!));
    const context = stage.context('system', {
      today: addDays(holder.membership.term!.chargeDate, -1),
    });
    await reminderTask(context).process(context, holder);
    const [mail, ...others] = await recordsIn(stage, collections.mail, {
      'content.memberId': martaId,
      'content.template': 'reminder',
    });
    expect([mail?.to, others]).toEqual([laura.email, []]);
    const letter = await writeLetter(context, mail!);
    expect(letter?.subject).toMatch(/^Póliza de Marta: Su cuota vence/);
    await page.goto(letter!.button!.url);
    await expect(switcher(page, 'Póliza de Marta Paz')).toBeVisible();
    await link(page, 'Salir').click();
  });

  await test.step('reports her hospital stay', async () => {
    await quickAction(page, 'Siniestro').click();
    await button(page, 'Tuvo una internación').click();
    await page.getByLabel('Día de ingreso').fill(today);
    await page
      .getByLabel('¿Por qué fue la internación')
      .fill('Una caída, en la Clínica de Ejemplo');
    await button(page, 'Enviar la denuncia').click();
    const receipt = await downloadFrom(button(page, 'Descargar la constancia'));
    expect(await textOfPdf(receipt.bytes)).toContain('Marta Paz');
    expect(await recordsIn(stage, collections.claims, { memberId: martaId })).toHaveLength(1);
    expect((await laura.member()).claims ?? []).toEqual([]);
  });

  await test.step('once support removes her, the open page and the device let Marta go', async () => {
    expect(await onDevice(page)).toContain('Marta');
    const removal = { memberId: martaId, carerId: laura.uid, note: 'Lo pidió Marta' };
    await stage.call(await addStaff(stage, ['support']), 'removeCarer', removal);
    await expect(heading(page, 'No tiene acceso a esa póliza')).toBeVisible();
    await expect.poll(() => onDevice(page)).not.toContain('Marta');
    await link(page, 'Ir a mi cuenta').click();
    await expect(heading(page, 'Hola, Laura')).toBeVisible();
  });
});

test('a son with no plan registers to buy for his father, who later takes over', async ({
  page,
  openWindow,
}) => {
  test.slow();
  const stage = await appStage();
  const son = sampleRegistration(stage.today);
  await page.goto('/register');
  await page.getByRole('radio', { name: 'Para otra persona' }).check();
  await field(page, 'Su nombre').fill('Pablo');
  await field(page, 'Su apellido').fill('Paz');
  await field(page, 'Su CUIL').fill(son.cuil);
  await field(page, 'Fecha de nacimiento').fill(son.birthDate);
  await field(page, 'Su teléfono').fill(son.phone);
  await field(page, 'Correo electrónico').fill(son.email);
  await field(page, 'Contraseña').fill(son.password);
  await captcha(page).check();
  await expectAccessible(page);
  await button(page, 'Crear mi cuenta').click();
  await expect(heading(page, 'Un plan para otra persona')).toBeVisible();
  await fillProfile(page, sampleRegistration(stage.today, { firstName: 'Raúl', planId: 'senior' }));
  await page.getByRole('radio', { name: 'Con su consentimiento' }).check();
  await button(page, 'Continuar').click();
  await expect(heading(page, 'Declaración jurada de salud')).toBeVisible();

  // In a new tab his account opens on his father, and asks him to buy nothing.
  await page.evaluate(() => sessionStorage.clear());
  await page.goto('/myaccount');
  await expect(heading(page, 'Póliza de Raúl')).toBeVisible();
  await openSection(page, 'Perfil');
  await link(page, 'Quién administra esta póliza').click();
  await button(page, 'Darle su propio acceso').click();
  await expect(page.getByRole('dialog')).toContainText('Póliza de Raúl Paz');
  const email = sampleEmail('raul');
  await field(page, 'Correo de Raúl').fill(email);
  await field(page, 'Su contraseña').fill(son.password);
  await expectAccessible(page);
  await button(page, 'Enviar la invitación').click();
  await expect(page.getByText('Falta que acepte la invitación')).toBeVisible();

  const father = await openWindow({ viewport: page.viewportSize() });
  await expect.poll(() => arrivedMail(email)).toHaveLength(1);
  await father.goto(secretLinkIn((await arrivedMail(email))[0]!));
  await field(father, 'Contraseña').fill('una clave larga');
  await father.getByRole('radio', { name: 'No, solo yo' }).check();
  await expectAccessible(father);
  await button(father, 'Crear mi acceso').click();
  await expect(heading(father, 'Hola, Raúl')).toBeVisible();
  await expect(heading(page, 'No tiene acceso a esa póliza')).toBeVisible();
  await link(page, 'Ir a mi cuenta').click();
  await expect(heading(page, 'Personas a su cargo')).toBeVisible();
});

test('an invited carer signs in, accepts and sees the holder', async ({ page }) => {
  const stage = await appStage();
  const [ana, pablo] = await Promise.all([Customer.covered(stage), Customer.carer(stage)]);
  await ana.callJustSignedIn('inviteCarer', { email: pablo.email });
  await page.goto(`/invitacion-a-cuenta?oobCode=${await careTokenOf(ana)}`);
  await field(page, 'Contraseña').fill(pablo.password);
  await expectAccessible(page);
  await field(page, 'Contraseña').press('Enter');
  await button(page, 'Aceptar la invitación').click();
  await expect(heading(page, 'Póliza de Ana')).toBeVisible();
});
