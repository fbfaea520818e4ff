import { SampleClaim } from '@cobijo/dev/stage/claims';
import { Customer } from '@cobijo/dev/stage/customer';
import { insureRelative } from '@cobijo/dev/stage/family';
import { addProducer } from '@cobijo/dev/stage/staff';
import { addDays } from '@cobijo/domain/shared/calendar/days';
import { appStage } from '../support/stages';
import {
  expectQrOnFirstScreen,
  expectTouchTargets,
  openSection,
  quickAction,
} from './support/account';
import { expectAccessible } from './support/axe';
import { button, link, valueOf } from './support/locators';
import { openSignedIn } from './support/signed-in';
import { expect, test } from './support/test';

const SCREEN = { width: 390, height: 660 };
test.use({ viewport: SCREEN });

test('a family in grace has each urgent thing one tap from the first screen', async ({ page }) => {
  const stage = await appStage();
  const { today } = stage;
  const { dni } = await addProducer(stage);
  const customer = await Customer.covered(stage.on(addDays(today, -40)), { producerDni: dni });
  await insureRelative(customer);
  stage.on(today);
  await openSignedIn(page, customer);
  const expectUsable = async () => {
    await expectTouchTargets(page);
    await expectAccessible(page);
  };

  await test.step('the home page', async () => {
    await expect(page.getByRole('region', { name: 'Cobertura Caducada' })).toContainText('49.000');
    await expect(button(page, 'Descargar certificado')).toBeVisible();
    const bar = (await page.getByRole('navigation', { name: 'Secciones' }).boundingBox())!;
    const bottomOf = async (control: ReturnType<typeof link>) => {
      const { y, height } = (await control.boundingBox())!;
      return y + height;
    };
    expect(await bottomOf(quickAction(page, 'Siniestro'))).toBeLessThanOrEqual(bar.y);
    const producer = page.getByRole('region', { name: 'Su productor' });
    expect(await bottomOf(producer)).toBeLessThanOrEqual(2 * SCREEN.height);
    await expectUsable();
  });

  await test.step('the emergency numbers', async () => {
    await button(page, 'Emergencias').click();
    await expect(link(page.getByRole('dialog'), '107')).toHaveAttribute('href', 'tel:107');
    await expectUsable();
    await page.keyboard.press('Escape');
  });

  await test.step("a doctor for the child, with the child's own code", async () => {
    await quickAction(page, 'Médico').click();
    const [child] = (await customer.member()).family;
    const carriesCode = new RegExp(`codigo=${child!.cardCode}$`);
    await expect(link(page, 'Mateo')).toHaveAttribute('href', carriesCode);
    await expectUsable();
  });

  await test.step('the pharmacy', async () => {
    await openSection(page, 'Inicio');
    await quickAction(page, 'Farmacia').click();
    await link(page, 'Mateo').click();
    await expect(page.getByRole('article', { name: 'Mateo' })).toBeVisible();
    await expect(page.getByText('Ya puede usarlo')).toBeVisible();
    await expectQrOnFirstScreen(page);
    await expectUsable();
  });

  await test.step('the other sections', async () => {
    await openSection(page, 'Pagos');
    await expect(page.getByRole('region', { name: 'Cobertura Caducada' })).toContainText('49.000');
    await expect(button(page, 'Comprobante del')).toBeVisible();
    await expectUsable();
    await openSection(page, 'Mi plan');
    await expect(link(page, 'Mi grupo familiar')).toContainText('1 familiar');
    await expectUsable();
    await openSection(page, 'Perfil');
    await expect(valueOf(page, 'Correo')).toHaveText(customer.email);
    await expectUsable();
  });

  await test.step('once paid, a claim that lacks its papers leads', async () => {
    await openSection(page, 'Inicio');
    await customer.pay();
    await SampleClaim.report(customer, { eventOn: addDays(today, -4) });
    await link(
      page.getByRole('region', { name: 'Envíe la documentación' }),
      'Ver qué falta',
    ).click();
    await expect(page).toHaveURL(/\/myaccount\/siniestros\/.+/);
  });
});
