import { sampleClaimDocument } from '@cobijo/dev/demo/sample-claim-document';
import { SAMPLE_CBU, SampleClaim } from '@cobijo/dev/stage/claims';
import { Customer } from '@cobijo/dev/stage/customer';
import { addProducer, addStaff } from '@cobijo/dev/stage/staff';
import { Stage } from '@cobijo/dev/stage/stage';
import { addDays } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { claimRouteOf } from '@cobijo/domain/shared/site-routes';
import type { Locator, Page } from '@playwright/test';
import { PNG, textOfPdf } from '../support/files';
import { appStage } from '../support/stages';
import { quickAction } from './support/account';
import { expectAccessible } from './support/axe';
import { button, downloadFrom, heading, link, withoutPdfViewer } from './support/locators';
import { loseNextAnswer } from './support/network';
import { phonePhoto, sizeOfPhoto } from './support/photos';
import { openSignedIn } from './support/signed-in';
import { expect, PHONE, test } from './support/test';

test.use({ ...PHONE, hasTouch: true });

async function pick(control: Locator, files: { name: string; mimeType: string; buffer: Buffer }[]) {
  const [chooser] = await Promise.all([
    control.page().waitForEvent('filechooser'),
    control.click(),
  ]);
  await chooser.setFiles(files);
}

/** On Salud Plus, and past its wait for a stay. */
async function coveredMember(stage: Stage, producerDni = '') {
  const earlier = new Stage(stage.services, addDays(stage.today, -120));
  const member = await Customer.covered(
    earlier,
    { producerDni },
    { planId: 'plus', billing: 'annual' },
  );
  earlier.on(stage.today);
  return member;
}

const partsOf = (page: Page) => ({
  next: page.getByRole('region', { name: 'Qué sigue' }),
  timeline: page.getByRole('region', { name: 'Historial' }),
  item: (name: string) => page.getByRole('listitem', { name }),
});

test('from a phone, a stay is reported with its photos, and a lost answer repeats nothing', async ({
  page,
}) => {
  const stage = await appStage();
  const { today } = stage;
  const member = await coveredMember(stage);
  const { next, timeline, item } = partsOf(page);
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.text().catch(() => ''));
  });
  const hasLoaded = async (words: string) => (await Promise.all(scripts)).join().includes(words);
  await withoutPdfViewer(page);

  await test.step('finds claims from the account, which had not loaded them', async () => {
    await openSignedIn(page, member);
    await expect(quickAction(page, 'Siniestro')).toBeVisible();
    expect(await hasLoaded('Me internaron')).toBe(false);
    await quickAction(page, 'Siniestro').click();
    await button(page, 'Me internaron').click();
    expect(await hasLoaded('Me internaron')).toBe(true);
  });

  await test.step('reports a stay that goes on, and gets a dated receipt', async () => {
    await page.getByLabel('Día de ingreso').fill(addDays(today, -5));
    await page.getByLabel('¿Por qué fue la internación').fill('Neumonía, en la Clínica de Ejemplo');
    await expectAccessible(page);
    const stored = JSON.stringify([
      await page.context().storageState({ indexedDB: true }),
      await page.evaluate(() => [
        JSON.stringify(sessionStorage),
        history.state,
        location.href,
        document.title,
      ]),
    ]);
    expect(stored).toContain(member.uid);
    expect(stored).not.toMatch(/Neumonía|daily-allowance|intern[ao][rc]/);

    await loseNextAnswer(page, 'reportClaim');
    await button(page, 'Enviar la denuncia').click();
    await expect(page.getByRole('alert')).toContainText('No pudimos conectarnos');
    await button(page, 'Enviar la denuncia').click();
    await expect(next).toContainText(`a más tardar el ${formatDay(addDays(today, 15))}`);
    const { claims = [] } = await member.member();
    expect(claims).toHaveLength(1);
    const number = claims[0]!.number;
    await expect(page.getByText(`el ${formatDay(today)} con el número ${number}`)).toBeVisible();
    const receipt = await downloadFrom(button(page, 'Descargar la constancia'));
    expect(await textOfPdf(receipt.bytes)).toContain(number);
  });
  const claim = new SampleClaim(member, page.url().split('/').at(-1)!);

  await test.step('adds two photos, which arrive small and upright, one after a retry', async () => {
    const photos = [await phonePhoto(page, 'orden-1.jpg'), await phonePhoto(page, 'orden-2.jpg')];
    const order = item('Orden médica de internación');
    await expect(button(order, 'Sacar foto')).toBeVisible();
    expect(await hasLoaded('Failed to load the image')).toBe(false);
    await loseNextAnswer(page, 'addClaimDocument');
    await pick(button(order, 'Elegir archivos'), photos);
    await expect(timeline).toContainText('2 documentos agregados');
    expect(await hasLoaded('Failed to load the image')).toBe(true);
    await expectAccessible(page);
    await button(order, 'Reintentar orden-1.jpg').click();
    await expect(order.getByRole('list')).toBeHidden();
    expect((await claim.read()).documents).toHaveLength(2);
    const { bytes } = await downloadFrom(button(order, 'Ver orden-1.jpg'));
    expect(await sizeOfPhoto(page, bytes)).toEqual({ width: 2200, height: 2933 });
    expect(bytes.length).toBeLessThan(photos[0]!.buffer.length);
  });
});

test('a reported stay is proved, accepted and paid, and each step arrives live', async ({
  page,
  openWindow,
}) => {
  test.slow();
  const stage = await appStage();
  const { today } = stage;
  const [producer, doctor, treasurer] = await Promise.all([
    addProducer(stage),
    addStaff(stage, ['medical']),
    addStaff(stage, ['treasury']),
  ]);
  const member = await coveredMember(stage, producer.dni);
  const claim = await SampleClaim.report(member, { dischargedOn: undefined });
  await claim.addDocument('admission-order', PNG);
  const { number } = await claim.read();
  const { next, timeline, item } = partsOf(page);
  await openSignedIn(page, member, claimRouteOf(claim.id));

  await test.step('is discharged, is asked for the report, and adds it', async () => {
    await button(next, 'Informar el alta').click();
    await page.getByLabel('Día del alta').fill(today);
    await button(page.getByRole('dialog'), 'Informar').click();
    await expect(timeline).toContainText('Alta informada');
    await claim.requestProof(['discharge-report'], doctor);
    await expect(next).toContainText('con la firma del médico');
    await expect(next).toContainText('Falta: Informe de alta del especialista');
    await button(next, 'Agregar lo que falta').click();
    await expect(heading(page, 'Informe de alta')).toBeFocused();
    const buffer = Buffer.from(await sampleClaimDocument('discharge-report'));
    await pick(button(item('Informe de alta'), 'Elegir archivos'), [
      { name: 'alta.pdf', mimeType: 'application/pdf', buffer },
    ]);
    await expect(timeline).toContainText('Recibimos lo que pedimos');
  });

  const portal = await openWindow();
  const client = portal.getByRole('row', { name: member.email });
  await test.step('lets the producer see the status', async () => {
    await openSignedIn(portal, producer, '/productores/home');
    await expect(client).toBeVisible();
    await expect(client).not.toContainText(number);
    await button(page, 'Compartir el estado').click();
    await expect(client).toContainText(`${number}, del ${formatDay(today)} En evaluación`);
  });

  await test.step('is accepted, gives an account and is paid', async () => {
    await claim.accept(undefined, doctor);
    await expect(timeline).toContainText(/Siniestro aceptado: \$\s3\.600\.000/);
    await button(next, 'Indicar la cuenta').click();
    await page.getByLabel('CBU o CVU').fill(SAMPLE_CBU);
    await page.getByLabel('Su contraseña').fill(member.password);
    await expectAccessible(page);
    await button(page, 'Guardar la cuenta').click();
    await expect(heading(next, 'Estamos preparando su pago')).toBeVisible();
    await claim.pay(treasurer);
    await expect(next).toContainText(/Le pagamos \$\s3\.600\.000\./);
    await expect(heading(next, 'Su siniestro está pagado')).toBeVisible();
    await expect(client).toContainText('Pagado');
    await expectAccessible(page);
  });

  await test.step('sees the days that are left', async () => {
    await link(page, 'Siniestros').click();
    await expect(page.getByRole('region', { name: 'Anteriores' })).toContainText(number);
    await expectAccessible(page);
    await link(page, 'Mi cuenta').click();
    await link(page, 'Qué me cubre hoy').click();
    await expect(page.getByText('Le quedan 84 de 90 días')).toBeVisible();
  });
});
