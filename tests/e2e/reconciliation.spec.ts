import { randomUUID } from 'node:crypto';
import { addAdmin } from '@cobijo/dev/stage/staff';
import type { Stage } from '@cobijo/dev/stage/stage';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Page } from '@playwright/test';
import writeWorkbook from 'write-excel-file/node';
import { appStage } from '../support/stages';
import { addWaitingBuyers, csvFile, removeBuyers, statementFile } from '../support/waiting-buyers';
import { expectAccessible } from './support/axe';
import { button, downloadFrom, heading, link } from './support/locators';
import { openSignedIn } from './support/signed-in';
import { DESKTOP, expect, test } from './support/test';

test.use(DESKTOP);

async function openReconciliation(page: Page) {
  const stage = await appStage();
  await openSignedIn(page, await addAdmin(stage), '/admin/conciliacion');
  await expect(heading(page, 'Conciliación bancaria')).toBeVisible();
  return stage;
}

const drop = (page: Page, file: ReturnType<typeof csvFile>) =>
  page.getByLabel('Extracto del banco').setInputFiles(file);

const groups = (page: Page) => page.getByRole('group', { name: 'Mostrar' }).getByRole('button');

async function current({ services: { db } }: Stage, members: Member[]) {
  const docs = await db.getAll(...members.map(({ id }) => db.doc(collections.members.doc(id))));
  return docs.map((doc) => doc.data() as Member);
}

test('200 equal credits activate exactly the right members, once', async ({ page }) => {
  const stage = await openReconciliation(page);
  const buyers = await addWaitingBuyers(stage, 200);
  const take = (from: number, to: number) => buyers.slice(from, to);
  const [right, others] = [take(0, 12), take(12, 200)];
  for (const { id, openOrderId: orderId } of [buyers[0]!, buyers[6]!]) {
    const report = { orderId, bankReference: '123456', amount: '49.000', paidOn: stage.today };
    await stage.call({ uid: id }, 'reportTransfer', report);
  }
  const file = statementFile(
    stage,
    [
      // Paid by another buyer, whose CUIL must lose to the code.
      ...take(0, 6).map(({ referenceCode }, at) => `${referenceCode} / ${buyers[199 - at]!.cuil}`),
      ...take(6, 12).map((buyer) => `De ${fullName(buyer)} / ${buyer.cuil}`),
      ...take(12, 22).flatMap(({ cuil, referenceCode }) => [cuil, referenceCode]),
      ...take(22, 90).map((buyer) => `De ${fullName(buyer)}`),
      ...Array<string>(100).fill('De Persona Desconocida'),
    ].reverse(),
  );

  await drop(page, file);
  await expect(heading(page, '200 créditos por $ 9.800.000')).toBeVisible();
  const counts = (certain: number, used: number) => [
    'Todos 200',
    `Coincidencias seguras ${certain}`,
    'Probables 88',
    'Sin coincidencia 100',
    'Aprobados a mano 0',
    `Resueltos ${used}`,
  ];
  await expect(groups(page)).toHaveText(counts(12, 0));
  await button(page, 'Aprobar 12 coincidencias seguras').click();
  await expect(page.getByText('12 pagos aprobados.')).toBeVisible({ timeout: 120_000 });

  const after = await current(stage, buyers);
  const active = after.filter(({ membership }) => membership.state === 'active');
  expect(active.map(({ id }) => id)).toEqual(right.map(({ id }) => id));
  expect(active.map(({ membership }) => membership.term?.monthsPaid)).toEqual(Array(12).fill(1));

  await button(page, 'Quitar el archivo').click();
  await expect(groups(page)).toHaveCount(0);
  await drop(page, file);
  await expect(groups(page)).toHaveText(counts(0, 12));
  await expect(page.getByText('No hay coincidencias seguras por aprobar.')).toBeVisible();
  const memberships = (members: Member[]) => members.map(({ membership }) => membership);
  expect(memberships(await current(stage, buyers))).toEqual(memberships(after));
  await removeBuyers(stage, others);
});

test('an unknown layout is mapped once, and its rows are settled by hand', async ({ page }) => {
  const stage = await openReconciliation(page);
  const [buyer] = (await addWaitingBuyers(stage, 1)) as [Member];
  const day = formatDay(stage.today);
  const file = csvFile([
    `Cuándo;Quién;Cuánto;${randomUUID().replace(/\d/g, 'x')}`,
    `${day};Un pariente ${buyer.id};49.000`,
    `${day};Intereses ${buyer.id};12,50`,
    `${day};Otro;49,000`,
  ]);
  await drop(page, file);
  await button(page, 'Guardar y leer el extracto').click();
  await expect(page.getByText('Indique qué columna tiene la fecha.')).toBeVisible();
  await page.getByLabel('Cuándo').selectOption('day');
  await page.getByLabel('Quién').selectOption('text');
  await page.getByLabel('Cuánto').selectOption('amount');
  await button(page, 'Guardar y leer el extracto').click();
  await expect(page.getByText(/Línea 4: El importe «49,000» es ambiguo/)).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Resolver la línea 2').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByText('No encontramos a ningún titular')).toBeVisible();
  await dialog.getByRole('searchbox').fill(buyer.lastName);
  await button(dialog, 'Buscar').click();
  await expect(dialog.getByRole('radio', { name: /Paga su orden abierta/ })).toBeChecked();
  await expectAccessible(page);
  await button(dialog, 'Confirmar').click();
  await button(page, 'Resolver la línea 3').click();
  await button(dialog, 'No es de un plan').click();
  await expect(button(page, 'Resueltos 2')).toBeVisible();
  expect((await current(stage, [buyer]))[0]!.membership.state).toBe('active');

  await page.reload();
  await drop(page, file);
  await button(page, 'Deshacer la línea 3').click();
  await expect(button(page, 'Sin coincidencia 1')).toBeVisible();
});

test('it reads a large workbook and the sample, and refuses what is too large', async ({
  page,
}) => {
  const stage = await openReconciliation(page);
  const sample = await downloadFrom(link(page, 'Extracto de ejemplo'));
  expect(sample.bytes.toString()).toContain('Fecha;Referencia;Concepto;Importe');

  const day = formatDay(stage.today);
  // Enough for the sheet to unpack to more than the half megabyte at which libraries change method.
  const debits = Array.from({ length: 6000 }, (_, at) => [day, at, 'Impuesto', -588]);
  const rows = [
    ['Fecha', 'Referencia', 'Concepto', 'Importe'],
    ...debits,
    [day, 1, 'Intereses', 12.5],
  ];
  await drop(page, { ...csvFile([]), buffer: Buffer.from(await writeWorkbook(rows).toBuffer()) });
  await expect(heading(page, '1 crédito por $ 12,50')).toBeVisible();

  await drop(page, { ...csvFile([]), buffer: Buffer.alloc(10 * 1024 * 1024 + 1) });
  await expect(page.getByText('El archivo supera el límite de 10 MB.')).toBeVisible();
});
