import { randomUUID } from 'node:crypto';
import { addAdmin } from '@cobijo/dev/stage/staff';
import { firstBusinessDay } from '@cobijo/domain/shared/calendar/business-days';
import { addMonths, monthOf } from '@cobijo/domain/shared/calendar/days';
import { formatDay, formatMonth } from '@cobijo/domain/shared/calendar/format';
import { collections } from '@cobijo/domain/registry/collections';
import { refreshWork } from '@cobijo/functions/platform/refresh-work';
import { runJob } from '@cobijo/functions/platform/jobs/run-job';
import { appStage } from '../support/stages';
import { turnTo } from './support/admin';
import { expectAccessible } from './support/axe';
import { button, link, valueOf } from './support/locators';
import { openSignedIn } from './support/signed-in';
import { DESKTOP, expect, PHONE, test } from './support/test';

test.use(DESKTOP);

test('an admin runs a job, and watches a run go on, fall silent and end with a failure', async ({
  page,
}) => {
  const stage = await appStage();
  const admin = await addAdmin(stage);
  await page.clock.install();
  await openSignedIn(page, admin, '/admin');
  await link(page, /^Tareas$/).click();
  const runsOf = (title: string) =>
    page
      .getByRole('region', { name: 'Ejecuciones' })
      .getByRole('listitem')
      .filter({ hasText: title });

  await button(page, 'Ejecutar ahora: Avisos de Mercado Pago').click();
  await expect(page.getByText(/^Avisos de Mercado Pago: /)).toBeVisible();
  await expect(runsOf('Avisos de Mercado Pago').first()).toBeVisible();

  // The real runner, on a task that waits for this test and then fails on its one record.
  const name = `prueba-${randomUUID().slice(0, 8)}`;
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const running = runJob(stage.context('system'), name, (runner) =>
    runner.drain({
      due: () => ({ from: collections.roles, where: [['id', '==', admin.uid]] }),
      process: () => released.then(() => Promise.reject(new Error('Registro <b>ilegible</b>'))),
      postpone: () => Promise.resolve(),
    }),
  );
  const run = await turnTo(runsOf(name));
  await expect(run).toContainText('En curso');
  await page.clock.fastForward('16:00');
  await expect(run).toContainText('Interrumpida');

  release();
  const { id } = await running;
  await expect(run).toContainText('0 procesados, 1 falla');
  await run.getByText('Ver qué falló').click();
  await expect(run.getByText(admin.uid)).toBeVisible();
  await expect(run.getByText('Registro <b>ilegible</b>')).toBeVisible();
  await expectAccessible(page);

  await link(page, /^Inicio$/).click();
  const waiting = await turnTo(link(page, `Tarea con fallas · ${name}`));
  await stage.services.db.doc(collections.jobRuns.doc(id)).delete();
  await refreshWork(stage.context('system'), collections.jobRuns.doc(id));
  await expect(waiting).toBeHidden();
});

test("a decreed day moves that month's first business day, until it is removed", async ({
  page,
}) => {
  const stage = await appStage();
  // Far enough ahead to change no other test's certificates.
  const month = monthOf(addMonths(stage.today, 5));
  const day = firstBusinessDay(month);
  const dateOf = (each: string) => new RegExp(` ${Number(each.slice(8))}$`);
  await page.setViewportSize(PHONE.viewport);
  await openSignedIn(page, await addAdmin(stage), '/admin/tareas');
  const effect = valueOf(page, formatMonth(month));
  await expect(effect).toHaveText(dateOf(day));

  await page.getByLabel('Fecha').fill(day);
  await button(page, 'Agregar día').click();
  await expect(page.getByText('Este campo es obligatorio')).toBeVisible();
  await page.getByLabel('Motivo').fill('Feriado de prueba');
  await button(page, 'Agregar día').click();
  await expect(effect).toContainText('Movido');
  await expect(effect).toHaveText(dateOf(firstBusinessDay(month, [day])));
  await expect(page.getByLabel('Motivo')).toHaveValue('');
  await expect(page.getByText('Este campo es obligatorio')).toBeHidden();
  await expectAccessible(page);

  await button(page, `Quitar el ${formatDay(day)}`).click();
  await expect(effect).toHaveText(dateOf(day));
  await expect(page.getByText('Feriado de prueba')).toBeHidden();
});
