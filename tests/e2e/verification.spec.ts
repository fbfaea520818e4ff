import { Customer } from '@cobijo/dev/stage/customer';
import { addDays, addMonths } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { dniOf } from '@cobijo/domain/shared/identifiers/cuil';
import { formatVerificationCode } from '@cobijo/domain/cover/verification/verification';
import { appStage } from '../support/stages';
import { expectAccessible } from './support/axe';
import { button, heading, link, valueOf } from './support/locators';
import { onNextCall } from './support/network';
import { expect, PHONE, test } from './support/test';
import { COVERED, returnToTab, UNCOVERED } from './support/verification';

test.use(PHONE);

test('a counter types a code and learns only who is covered, until they no longer are', async ({
  page,
}) => {
  const stage = await appStage();
  const { today } = stage;
  const anchor = addDays(today, -10);
  const customer = await Customer.covered(stage.on(anchor), { lastName: "D'Ángelo" });
  const { verificationCode, firstName, cuil } = await customer.member();
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  const field = page.getByLabel('Código de verificación');
  const type = async (code: string) => {
    await field.fill(code);
    await field.press('Enter');
  };

  await page.goto('/verificar');
  await type('bcdf-ghj');
  await expect(page.getByText('tiene 12 letras y números, y usted escribió 7')).toBeVisible();
  await type('bcdf ghjk mnpq');
  await expect(heading(page, 'No encontramos ese código')).toBeVisible();
  await expect(field).toHaveValue('BCDF-GHJK-MNPQ');
  await expect(page.getByRole('definition')).toHaveCount(0);
  await expectAccessible(page);

  await type(formatVerificationCode(verificationCode).toLowerCase());
  await expect(heading(page, COVERED)).toBeVisible();
  await expect(page.getByRole('definition')).toHaveText([
    `${firstName} D'Ángelo`,
    `••.•••.${dniOf(cuil).slice(-3)}`,
    'Salud Esencial',
    formatDay(anchor),
    formatDay(addDays(addMonths(anchor, 1), 30)),
  ]);
  await expectAccessible(page);

  const ending = { memberId: customer.uid, reason: 'fraud', note: 'Comprobado' };
  const { endsOn } = await stage
    .on(today)
    .call('system', 'endTerm', { ...ending, day: addDays(today, -2) });
  await returnToTab(page);
  await expect(heading(page, UNCOVERED)).toBeVisible();
  await expect(valueOf(page, 'Cubierto hasta')).toHaveText(formatDay(addDays(endsOn, -1)));
  await expectAccessible(page);

  // A scanner types the QR's whole address.
  const address = page.url();
  await link(page, 'Verificar otro código').click();
  await type(address);
  await expect(heading(page, UNCOVERED)).toBeVisible();
  expect(requested.filter((url) => /auth|identitytoolkit|firestore/i.test(url))).toEqual([]);
});

test('the page is kept from search engines and from other sites', async ({ request }) => {
  for (const path of ['/verificar', '/verificar/BCDFGHJKMNPQ']) {
    const response = await request.get(path);
    expect(response.headers()).toMatchObject({
      'x-robots-tag': 'noindex',
      'referrer-policy': 'no-referrer',
    });
    expect(await response.text()).toContain('<meta name="robots" content="noindex"');
  }
});

test('a check that gets no answer is never taken for a verdict', async ({ page, context }) => {
  const { verificationCode } = await (await Customer.covered(await appStage())).member();
  const anyVerdict = heading(page, /tiene cobertura/i);
  await page.goto(`/verificar/${verificationCode}`);
  await expect(heading(page, COVERED)).toBeVisible();

  await context.setOffline(true);
  await button(page, 'Volver a consultar').click();
  await expect(heading(page, 'Sin conexión para verificar')).toBeVisible();
  await expect(anyVerdict).toBeHidden();
  await context.setOffline(false);
  await expect(heading(page, COVERED)).toBeVisible();

  // Every test comes from one address, so really reaching the limit would lock the others out.
  const message = 'Demasiados intentos. Vuelva a intentar en 5 minutos.';
  const details = { code: 'too-frequent', message, fields: {} };
  await onNextCall(page, 'verifyCover', (route) =>
    route.fulfill({
      status: 429,
      json: { error: { status: 'RESOURCE_EXHAUSTED', message, details } },
    }),
  );
  await button(page, 'Volver a consultar').click();
  await expect(heading(page, 'Espere para volver a verificar')).toBeVisible();
  await expect(page.getByText(message)).toBeVisible();
  await expect(page.getByText('Esto no es un rechazo.')).toBeVisible();
  await expect(anyVerdict).toBeHidden();
  await expectAccessible(page);
});
