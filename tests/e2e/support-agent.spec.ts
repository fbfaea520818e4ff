import { randomInt } from 'node:crypto';
import { Customer } from '@cobijo/dev/stage/customer';
import { insureRelative } from '@cobijo/dev/stage/family';
import { sampleCuil, sampleEmail } from '@cobijo/dev/stage/sample-people';
import { addAdmin } from '@cobijo/dev/stage/staff';
import { addDays } from '@cobijo/domain/shared/calendar/days';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { arrivedMail } from '../support/mail';
import { appStage } from '../support/stages';
import { turnTo, uniqueSurname } from './support/admin';
import { expectAccessible } from './support/axe';
import { button, heading, link } from './support/locators';
import { card, tab } from './support/member-file';
import { openSignedIn } from './support/signed-in';
import { acceptOnPage, inviteOnPage, removeOnPage } from './support/team';
import { DESKTOP, expect, test } from './support/test';

test.use(DESKTOP);

test('an invited agent answers a caller, and loses the open page when removed', async ({
  page: owner,
  openWindow,
}) => {
  const stage = await appStage();
  const { today } = stage;
  const [lastName, number, cuil] = [uniqueSurname(), randomInt(4_000_000, 5_000_000), sampleCuil()];
  const holder = await Customer.covered(stage.on(addDays(today, -70)), { lastName });
  const spouse = { relation: 'partner', firstName: 'Inés', phone: `351 ${number}`, cuil } as const;
  await insureRelative(holder, spouse);
  stage.on(today);

  const email = sampleEmail('agente');
  await openSignedIn(owner, await addAdmin(stage), '/admin/equipo');
  await inviteOnPage(owner, email, 'support');
  const agent = await openWindow(DESKTOP);
  await acceptOnPage(agent, stage, email);

  for (const typed of [`0351 15-${number}`, formatCuil(cuil)]) {
    await link(agent, /^Usuarios/).click();
    await button(agent, 'Buscar persona').click();
    await agent.keyboard.insertText(typed);
    await agent.getByRole('option', { name: `Inés ${lastName}` }).click();
    await expect(agent).toHaveURL(`/admin/users/${holder.uid}`);
  }
  await expect(card(agent, 'Cobertura')).toContainText(
    new RegExp(`Hoy no tiene cobertura.*suspendida.*Tampoco cubre a Inés ${lastName}`),
  );
  await expect(card(agent, 'Personas y carencias')).toContainText(String(number).slice(-4));
  await expect(heading(agent, 'Debe $ 98.000')).toBeVisible();

  await button(agent, 'Enlace de pago por correo').click();
  await expect(card(agent, 'Notas y llamadas')).toContainText('Enlace de pago. Por correo.');
  await expect
    .poll(async () => (await arrivedMail(holder.email)).map(({ text }) => text))
    .toContainEqual(expect.stringMatching(/Su enlace de pago[^]*98\.000[^]*\/payment/i));
  await expect(button(agent, 'Certificado por correo')).toHaveCount(0);

  await agent.getByLabel('Qué se habló').fill('Llamó Inés: pagan el viernes');
  await tab(agent, 'Pagos').click();
  await expect(card(agent, 'Pagos')).toContainText('$ 49.000');
  await tab(agent, 'Resumen').click();
  await button(agent, 'Anotar').click();
  await expect(card(agent, 'Notas y llamadas').getByRole('listitem').first()).toContainText(
    new RegExp(`Llamada recibida.*${email}.*pagan el viernes`),
  );
  await expect(agent.getByLabel('Qué se habló')).toHaveValue('');
  await button(agent, 'Agendar un seguimiento').click();
  await agent.getByLabel('Qué hay que hacer').fill('Ver si pagaron');
  await agent.getByLabel('Para el día').fill(today);
  await button(agent.getByRole('dialog'), 'Agendar').click();
  await expect(agent.getByRole('dialog')).toBeHidden();
  await expectAccessible(agent);

  await removeOnPage(owner, email);
  await expect(heading(agent, lastName)).toHaveCount(0);
  await expect(agent.getByLabel('Contraseña', { exact: true })).toBeVisible();

  // What they left pending is now everyone's.
  await owner.goto('/admin');
  await (await turnTo(link(owner, new RegExp(`Seguimiento.*${lastName}`)))).click();
  await expect(card(owner, 'Seguimientos')).toContainText(`${email} dejó el equipo`);
  await button(owner, 'Hecho: Ver si pagaron').click();
  await button(owner, 'Marcar como hecho').click();
  await expect(card(owner, 'Seguimientos')).toContainText('No hay ninguno pendiente');
});
