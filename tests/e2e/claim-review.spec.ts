import { SAMPLE_CBU, SampleClaim } from '@cobijo/dev/stage/claims';
import { Customer } from '@cobijo/dev/stage/customer';
import { addStaff } from '@cobijo/dev/stage/staff';
import { workIdOf } from '@cobijo/domain/people/work/item';
import { collections } from '@cobijo/domain/registry/collections';
import { addDays } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { unzipSync } from 'fflate';
import { PNG, textOfPdf } from '../support/files';
import { recordsIn } from '../support/records';
import { appStage } from '../support/stages';
import { expectAccessible } from './support/axe';
import { button, downloadFrom, link } from './support/locators';
import { openSignedIn } from './support/signed-in';
import { expect, test } from './support/test';

test('support files a phoned claim, the reviewer decides it and treasury pays', async ({
  page: desk,
  openWindow,
}) => {
  test.slow();
  const stage = await appStage();
  const { today } = stage;
  const plan = { planId: 'plus', billing: 'annual' } as const;
  const member = await Customer.covered(stage.on(addDays(today, -120)), {}, plan);
  stage.on(today);

  await openSignedIn(desk, await addStaff(stage, ['support']), `/admin/users/${member.uid}`);
  await link(desk, 'Siniestros').click();
  await button(desk, 'Registrar una denuncia').click();
  await desk.getByLabel('Día en que avisó').fill(addDays(today, -1));
  await desk.getByLabel('Día de ingreso').fill(addDays(today, -6));
  await desk.getByLabel('Día del alta').fill(addDays(today, -1));
  await desk.getByLabel('¿Por qué fue la internación').fill('Neumonía');
  await expectAccessible(desk);
  await button(desk.getByRole('dialog'), /^Registrar$/).click();
  await expect(desk.getByText('Denuncia registrada')).toBeVisible();
  await expect(desk.getByText(`Se decide hasta el ${formatDay(addDays(today, 14))}`)).toBeVisible();
  await expect(desk.locator('body')).not.toContainText(/Neumonía|internación/);

  const { id, number } = (await member.member()).claims![0]!;
  const claim = new SampleClaim(member, id);
  await claim.addDocument('admission-order', PNG);
  await claim.givePayee();

  const review = await openWindow();
  const address = `/admin/siniestros?numero=${number.toLowerCase()}`;
  await openSignedIn(review, await addStaff(stage, ['medical']), address);
  await link(review.getByRole('list', { name: 'Resultado' }), /./).click();
  await expect(review.getByRole('img', { name: 'Orden médica de internación' })).toBeVisible();
  await review.getByRole('radio', { name: /^Aceptar/ }).check();
  await button(review, 'Usar el máximo').click();
  await expectAccessible(review);
  await button(review, /^Aceptar: \$\s3\.600\.000/).click();
  await expect(review.getByText('Este caso ya no está pendiente')).toBeVisible();

  const dossier = unzipSync((await downloadFrom(button(review, 'Descargar el legajo'))).bytes);
  expect(Object.keys(dossier)).toEqual([`resumen-${number}.pdf`, `${number}-1.png`]);
  expect(Buffer.from(dossier[`${number}-1.png`]!)).toEqual(Buffer.from(PNG));
  expect(await textOfPdf(dossier[`resumen-${number}.pdf`]!)).toMatch(/3\.600\.000[^]*Neumonía/);
  const log = await recordsIn(stage, collections.audit, { memberId: member.uid });
  expect(log.map(({ action }) => action)).toEqual(
    expect.arrayContaining(['claim-read', 'claim-dossier-read']),
  );

  const till = await openWindow();
  const work = await stage.get(collections.work.doc(workIdOf('payout', claim.payoutId())));
  await openSignedIn(till, await addStaff(stage, ['treasury']), `${work.place}?caso=${work.id}`);
  await expect(till.getByRole('listitem', { name: number })).toContainText(SAMPLE_CBU);
  await expect(till.locator('body')).not.toContainText(/Neumonía|internación/);
  await button(till, 'Marcar como pagado').click();
  const dialog = till.getByRole('dialog');
  await dialog.getByLabel('Número de la transferencia').fill('88123');
  await button(dialog, 'Marcar como pagado').click();
  await expect(dialog).toContainText('Confírmelo para continuar');
  await expectAccessible(till);
  await dialog.getByLabel('Confirmo que ya se pagaron').check();
  await button(dialog, 'Marcar como pagado').click();
  await expect(review.getByRole('region', { name: 'Cobro' })).toContainText('Referencia 88123');
  await expect(desk.getByRole('region', { name: 'Siniestros' })).toContainText('Pagado');
});
