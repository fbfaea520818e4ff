import { expect, type Page } from '@playwright/test';
import { arrivedMail, secretLinkIn } from '../../support/mail';
import { button, heading, link } from './locators';
import { openSite } from './site';

interface Holder {
  email: string;
  cuil: string;
}

const WORDS = {
  cancellation: {
    link: 'Botón de Baja de Servicio',
    ask: 'Pedir la baja',
    confirm: 'Confirmar la baja',
    done: 'Registramos su baja',
  },
  withdrawal: {
    link: 'Botón de Arrepentimiento',
    ask: 'Pedir el arrepentimiento',
    confirm: 'Confirmar el arrepentimiento',
    done: 'Registramos su arrepentimiento',
  },
};

/** Waits for the message to an address that holds some text, and gives its secret link. */
export async function mailedLink(email: string, text: string) {
  const find = async () =>
    (await arrivedMail(email)).findLast(
      (message) => message.text.includes(text) && message.text.includes('oobCode='),
    );
  await expect.poll(find, { timeout: 30_000 }).toBeDefined();
  return secretLinkIn((await find())!);
}

/** From the home page to the confirmed request, whose tracking code it gives. */
export async function endSignedOut(
  page: Page,
  kind: keyof typeof WORDS,
  { email, cuil }: Holder,
  onEachScreen?: (page: Page) => Promise<void>,
) {
  const words = WORDS[kind];
  await openSite(page);
  await expect(link(page, words.link).first()).toBeInViewport();
  await link(page, words.link).first().click();
  await page.getByLabel('Correo electrónico').fill(email);
  await page.getByLabel('CUIL').fill(cuil);
  await onEachScreen?.(page);
  await button(page, words.ask).click();
  const code = await page.getByText(/^SOL-\w{4}-\w{4}$/).innerText();
  await onEachScreen?.(page);

  await page.goto(await mailedLink(email, code));
  await expect(page.getByText(code)).toBeVisible();
  await onEachScreen?.(page);
  await button(page, words.confirm).click();
  await expect(heading(page, words.done)).toBeVisible();
  await onEachScreen?.(page);
  return code;
}

export const cancelSignedOut = (page: Page, holder: Holder) =>
  endSignedOut(page, 'cancellation', holder);
