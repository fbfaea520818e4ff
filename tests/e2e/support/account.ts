import { expect, type Page } from '@playwright/test';
import { link } from './locators';

/** Opens one of the account's sections from its bar. */
export const openSection = (page: Page, name: 'Inicio' | 'Mi plan' | 'Pagos' | 'Perfil') =>
  link(page.getByRole('navigation', { name: 'Secciones de la cuenta' }), name).click();

/** One of the four actions on the account's home page. */
export const quickAction = (page: Page, name: 'Médico' | 'Credencial' | 'Farmacia' | 'Siniestro') =>
  link(page.getByRole('navigation', { name: 'Usar mi plan' }), name);

/** Every control is 44 px each way, except a link within a sentence, as in WCAG 2.5.5. */
export async function expectTouchTargets(page: Page) {
  const small = await page.locator('a, button, select, summary').evaluateAll((controls) =>
    controls.flatMap((control) => {
      const { width, height } = control.getBoundingClientRect();
      const isInSentence =
        getComputedStyle(control).display === 'inline' &&
        control.parentElement?.textContent.trim() !== control.textContent.trim();
      const isExempt = isInSentence || !control.checkVisibility();
      return isExempt || Math.min(width, height) >= 44
        ? []
        : `${control.textContent}: ${width} × ${height}`;
    }),
  );
  expect(small).toEqual([]);
}

/** The card's QR can be scanned without scrolling: the bottom bar hides none of it. */
export async function expectQrOnFirstScreen(page: Page) {
  const qr = (await page.getByRole('img', { name: 'Código QR' }).boundingBox())!;
  const bar = (await page.getByRole('navigation', { name: 'Secciones' }).boundingBox())!;
  expect(qr.y + qr.height).toBeLessThanOrEqual(bar.y);
}
