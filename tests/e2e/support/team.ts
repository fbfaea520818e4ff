import { DEMO_PASSWORD } from '@cobijo/dev/demo/accounts';
import type { Stage } from '@cobijo/dev/stage/stage';
import { STAFF_ROLE_LABELS } from '@cobijo/domain/people/staff/permissions';
import type { StaffRole } from '@cobijo/domain/people/staff/records';
import { expect, type Page } from '@playwright/test';
import { invitationLink } from '../../support/team';
import { button, heading } from './locators';

/** On an owner's /admin/equipo. */
export async function inviteOnPage(page: Page, email: string, role: StaffRole) {
  await button(page, 'Invitar').click();
  const dialog = page.getByRole('dialog');
  await dialog.locator('input[type="email"]').fill(email);
  await dialog.getByRole('checkbox', { name: new RegExp(`^${STAFF_ROLE_LABELS[role]}`) }).check();
  await button(dialog, 'Enviar la invitación').click();
  await expect(heading(page, email)).toBeVisible();
}

/** Follows the invitation's link and chooses a password, which leaves the page signed in at /admin. */
export async function acceptOnPage(page: Page, stage: Stage, email: string) {
  await page.goto((await invitationLink(stage, email)).url);
  await page.getByLabel('Contraseña nueva', { exact: true }).fill(DEMO_PASSWORD);
  await button(page, 'Aceptar e ingresar').click();
  await expect(page).toHaveURL('/admin');
}

/** On an owner's /admin/equipo. */
export async function removeOnPage(page: Page, email: string) {
  await button(page, `Quitar: ${email}`).click();
  await button(page.getByRole('dialog'), 'Quitar del equipo').click();
  await expect(heading(page, email)).toHaveCount(0);
}
