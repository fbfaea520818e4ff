// The README's five-minute tour, word for word. Change both together.
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '@cobijo/dev/demo/accounts';
import { sampleRegistration } from '@cobijo/dev/stage/sample-people';
import { lastEndedMonth } from '@cobijo/domain/billing/accounting/open-months';
import { formatDay, formatMonth } from '@cobijo/domain/shared/calendar/format';
import { settings } from '@cobijo/domain/shared/settings';
import type { Page } from '@playwright/test';
import { openSection } from '../e2e/support/account';
import { saveStatus } from '../e2e/support/admin';
import { answerDeclaration, signDeclaration } from '../e2e/support/declaration';
import { button, downloadFrom, heading, link } from '../e2e/support/locators';
import { chooseTransfer, confirmation } from '../e2e/support/purchase';
import { register } from '../e2e/support/registration';
import { signIn } from '../e2e/support/sign-in';
import { expect, test } from '../e2e/support/test';
import { textOfPdf } from '../support/files';
import { appStage } from '../support/stages';

const BUYER = { firstName: 'Julia', lastName: 'Visitante', cuil: '20-99123458-7' };
const BUYER_NAME = 'Julia Visitante';
const CLAIMANT = 'Lucía Fernández';

const signInAs = (page: Page, email: string, path?: string) =>
  signIn(page, { email, password: DEMO_PASSWORD }, path);

const openScreen = (staff: Page, name: string) =>
  link(staff.getByRole('navigation', { name: 'Administración' }), new RegExp(`^${name}`)).click();

async function signOut(page: Page, label: string) {
  await button(page, label).click();
  await expect(page.getByText('Sesión cerrada')).toBeVisible();
}

test('the tour reaches a paid claim and a closed month', async ({ openWindow }) => {
  test.slow();
  const { today } = await appStage();
  const month = formatMonth(lastEndedMonth(today));
  const [member, staff] = [await openWindow(), await openWindow()];
  const [desk, dialog] = [staff.getByRole('main'), staff.getByRole('dialog')];
  const rowOf = (text: string) => desk.getByRole('listitem').filter({ hasText: text });

  await test.step('1. Buy a plan', async () => {
    await member.goto('/');
    await link(member, 'Adquirir Salud Plus').click();
    await register(member, sampleRegistration(today, BUYER));
    await button(member, 'Responder en pantalla').click();
    await answerDeclaration(member, ['Docente', '165', '62']);
    await button(member, 'Revisar las respuestas').click();
    await signDeclaration(member, BUYER_NAME);
    await button(member, 'Continuar con el pago').click();
    await chooseTransfer(member);
    await link(member, 'Ya hice la transferencia').click();
    await member.getByLabel('Número de referencia').fill('123456');
    await button(member, 'Informar transferencia').click();
    await button(confirmation(member), 'Ir a mi cuenta').click();
    await expect(heading(member, 'Pendiente de aprobación de pago')).toBeVisible();
  });

  await test.step('2. Approve the payment', async () => {
    await signInAs(staff, DEMO_ACCOUNTS.admin, '/admin');
    await openScreen(staff, 'Transferencias');
    await saveStatus(staff.getByRole('rowgroup', { name: BUYER_NAME }), 'Aprobada');
    await expect(member.getByText('Activo', { exact: true })).toBeVisible();
    const certificate = await downloadFrom(button(member, 'Descargar certificado'));
    expect(await textOfPdf(certificate.bytes)).toContain(BUYER_NAME);
  });

  await test.step('3. Decide a claim', async () => {
    await openScreen(staff, 'Siniestros');
    await link(staff.getByRole('list', { name: 'Por revisar' }), CLAIMANT).click();
    await staff.getByRole('radio', { name: /^Aceptar/ }).check();
    await button(staff, 'Usar el máximo').click();
    await button(staff, /^Aceptar: \$\s3\.600\.000/).click();
    await expect(staff.getByText('Este caso ya no está pendiente')).toBeVisible();
  });

  await test.step('4. Say where to pay it', async () => {
    await signOut(member, 'Cerrar sesión');
    await signInAs(member, DEMO_ACCOUNTS.customer);
    await openSection(member, 'Mi plan');
    await link(member, 'Mis siniestros').click();
    await link(member.getByRole('region', { name: 'En curso' }), CLAIMANT).click();
    await button(member.getByRole('region', { name: 'Qué sigue' }), 'Indicar la cuenta').click();
    await member.getByLabel('CBU o CVU').fill('9990001800000000000017');
    await member.getByLabel('Su contraseña').fill(DEMO_PASSWORD);
    await button(member, 'Guardar la cuenta').click();
    await expect(heading(member, 'Estamos preparando su pago')).toBeVisible();
  });

  await test.step('5. Pay the claim', async () => {
    await signOut(staff, 'Salir');
    await signInAs(staff, DEMO_ACCOUNTS.treasury, '/admin');
    await openScreen(staff, 'Egresos');
    await button(rowOf(CLAIMANT), 'Marcar como pagado').click();
    await dialog.getByLabel('Número de la transferencia').fill('88123');
    await dialog.getByRole('checkbox').check();
    await button(dialog, 'Marcar como pagado').click();
    await expect(heading(member, 'Su siniestro está pagado')).toBeVisible();
  });

  await test.step('6. Close last month', async () => {
    await openScreen(staff, 'Contabilidad');
    await button(desk, `Cerrar ${month}`).click();
    await button(dialog, 'Cerrar el mes').click();
    await expect(desk).toContainText(`Se cerró el ${formatDay(today)}`);
    const textOf = async (name: string) =>
      (await downloadFrom(button(desk, `${name} en CSV`))).bytes.toString();
    expect(await textOf('Libro diario')).toContain('Premio cobrado');
    expect(await textOf('Movimientos')).toContain('Alta');
    expect(await textOf('Liquidación')).toContain('Neto a rendir');
    await link(desk, 'Ir a Egresos').click();
    await expect(rowOf('Marta Quiroga')).toContainText('Comisiones');
    await expect(rowOf(settings.insurer.name)).toContainText('Rendición');
  });
});
