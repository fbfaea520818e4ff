import { expect, type Page } from '@playwright/test';
import { button } from './locators';
import { field } from './registration';

/** Fills in the open questionnaire, with No to every question. */
export async function answerDeclaration(
  page: Page,
  [occupation, height, weight]: [string, string, string],
) {
  await field(page, 'Ocupación').fill(occupation);
  await field(page, 'Altura (cm)').fill(height);
  await field(page, 'Peso (kg)').fill(weight);
  const noes = page.getByRole('radio', { name: 'No', exact: true });
  await expect(noes.first()).toBeVisible();
  for (const no of await noes.all()) await no.check();
}

export async function signDeclaration(page: Page, name: string) {
  await page.getByRole('checkbox', { name: /Declaro bajo juramento/ }).check();
  await field(page, 'Firma').fill(name);
  await button(page, 'Firmar y enviar').click();
}
