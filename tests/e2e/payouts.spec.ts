import { SAMPLE_CBU } from '@cobijo/dev/stage/claims';
import { Customer } from '@cobijo/dev/stage/customer';
import { addStaff } from '@cobijo/dev/stage/staff';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { arrivedMail } from '../support/mail';
import { appStage } from '../support/stages';
import { turnTo, uniqueSurname } from './support/admin';
import { expectAccessible } from './support/axe';
import { button, downloadFrom, link } from './support/locators';
import { openSignedIn } from './support/signed-in';
import { expect, test } from './support/test';

test('a member gives an account, and treasury pays by file, reconciles it and notes a bounce', async ({
  page,
  openWindow,
}) => {
  const stage = await appStage();
  const lastName = uniqueSurname();
  const member = await Customer.covered(stage, { lastName });
  await member.call('makeRequest', { kind: 'withdrawal' });
  const main = page.getByRole('main');

  await openSignedIn(page, member, '/myaccount');
  await expect(main).toContainText(/Necesitamos una cuenta para devolverle \$\s49\.000/);
  await link(main, 'Indicar la cuenta').click();
  await button(page, 'Indicar la cuenta').click();
  const form = page.getByRole('dialog');
  await form.getByLabel('CBU o CVU').fill(`${SAMPLE_CBU.slice(0, -1)}0`);
  await form.getByLabel('Su contraseña', { exact: true }).fill(member.password);
  await button(form, 'Guardar la cuenta').click();
  await expect(form).toContainText('revise que no haya un dígito cambiado');
  await expectAccessible(page);
  await form.getByLabel('CBU o CVU').fill(SAMPLE_CBU);
  await button(form, 'Guardar la cuenta').click();
  await expect(main).toContainText('Haremos la transferencia al CBU terminado en 0017');

  const till = await openWindow();
  const dialog = till.getByRole('dialog');
  const row = () => turnTo(till.getByRole('listitem').filter({ hasText: lastName }));
  await openSignedIn(till, await addStaff(stage, ['treasury']), '/admin/egresos');
  await (await row()).getByRole('checkbox').check();
  await expectAccessible(till);
  await button(till, 'Armar el archivo').click();
  await dialog.getByText('CSV', { exact: true }).click();
  const file = await downloadFrom(button(dialog, 'Descargar el archivo'));
  const [, line = ''] = file.bytes.toString().trim().split(/\r?\n/);
  const reference = line.split(';').at(-1) ?? '';
  expect(line).toBe(
    `Ana ${lastName};${(await member.member()).cuil};${SAMPLE_CBU};49000,00;${reference}`,
  );
  await expect(till.getByRole('listitem', { name: reference.slice(0, -3) })).toContainText(
    '1 sin confirmar',
  );
  await expect(main).toContainText('La transferencia está en camino');

  await link(till, 'Marcar desde el extracto').click();
  const day = formatDay(stage.today);
  const rows = [
    'Fecha;Concepto;Importe',
    `${day};Transferencia ${reference};-49.000,00`,
    `${day};Comisión del banco;-1.234,56`,
  ];
  await till.getByLabel('Extracto del banco').setInputFiles({
    name: 'extracto.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(rows.join('\n')),
  });
  await expect(till.getByRole('list', { name: 'Débitos' })).toContainText(lastName);
  await expectAccessible(till);
  await button(till, 'Registrar 1 egreso seguro').click();
  await expect(till.getByRole('list', { name: 'Débitos' })).toContainText('Ya registrado');
  await expect(main).not.toContainText('Reintegro de');
  await expect
    .poll(async () => (await arrivedMail(member.email)).map(({ subject }) => subject))
    .toContain('Transferimos su reintegro');

  await till.goto('/admin/egresos?ver=pagados');
  await button(await row(), 'Deshacer').click();
  await dialog.getByText('El banco devolvió la transferencia').click();
  await button(dialog, 'Deshacer el pago').click();
  await expect(main).toContainText('El banco devolvió nuestra transferencia');
});
