import { withBrowser } from '@cobijo/dev/site/browser';
import { Customer } from '@cobijo/dev/stage/customer';
import { addAdmin } from '@cobijo/dev/stage/staff';
import { monthOf } from '@cobijo/domain/shared/calendar/days';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { dniOf, formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { collections } from '@cobijo/domain/registry/collections';
import { sha256 } from '@cobijo/functions/platform/random';
import { expect, test } from 'vitest';
import { button } from '../e2e/support/locators';
import { signIn } from '../e2e/support/sign-in';
import { insurerPdf } from '../support/insurer-pdf';
import { appStage } from '../support/stages';

const FILES = 200;

test(`${FILES} of the insurer's certificates, dropped at once, each reach their member`, async () => {
  const stage = await appStage();
  const month = monthOf(stage.today);
  const files: { memberId: string; name: string; buffer: Buffer }[] = [];
  while (files.length < FILES) {
    const { id, cuil } = await (await Customer.covered(stage)).member();
    const isNamed = files.length % 2 === 0;
    files.push({
      memberId: id,
      name: isNamed ? `DNI ${dniOf(cuil)}.pdf` : `certificado (${files.length}).pdf`,
      buffer: await insurerPdf([isNamed ? `Hoja ${files.length}` : `CUIL ${formatCuil(cuil)}`]),
    });
  }

  await withBrowser(async (browser) => {
    const page = await browser.newPage({ baseURL: process.env.COBIJO_SITE_URL });
    await signIn(page, await addAdmin(stage), '/admin/certificados');
    await button(page, 'Subir certificados').click();
    await page
      .getByLabel(`Certificados de ${formatMonth(month)}`)
      .setInputFiles(
        files.map(({ name, buffer }) => ({ name, buffer, mimeType: 'application/pdf' })),
      );
    await button(page, 'Confirmar').click();
    await page.getByRole('progressbar').waitFor();
    await page
      .getByRole('group', { name: 'Resultado de la subida' })
      .getByText('Certificados subidos exitosamente')
      .waitFor({ timeout: 600_000 });
    await page.getByText(`${FILES} asignados`).waitFor();
  });

  for (const { memberId, buffer } of files) {
    const { insurerCertificates } = await stage.get(collections.members.doc(memberId));
    const upload = await stage.get(
      collections.certificateUploads.doc(insurerCertificates![month]!),
    );
    expect(upload.sha256).toBe(sha256(buffer));
  }
});
