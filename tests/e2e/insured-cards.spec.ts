import { Customer } from '@cobijo/dev/stage/customer';
import { insureRelative } from '@cobijo/dev/stage/family';
import { collections } from '@cobijo/domain/registry/collections';
import { FieldValue } from 'firebase-admin/firestore';
import { textOfPdf } from '../support/files';
import { qrInImage } from '../support/qr';
import { appStage } from '../support/stages';
import { expectAccessible } from './support/axe';
import { button, downloadFrom, heading, link } from './support/locators';
import { openSignedIn } from './support/signed-in';
import { expect, PHONE, test } from './support/test';
import { COVERED } from './support/verification';

test.use(PHONE);

test("a holder from before there were cards saves and shares a child's, and gets the policy", async ({
  page,
  baseURL,
}) => {
  const stage = await appStage();
  const customer = await Customer.covered(stage, { firstName: 'Ana', lastName: 'Paz' });
  await insureRelative(customer);
  const { family, membership } = await customer.member();
  for (const relative of family) delete relative.cardCode;
  await stage.services.db
    .doc(collections.members.doc(customer.uid))
    .update({ family, cardCode: FieldValue.delete() });
  // Chromium on a desk has no share sheet. This one saves what it is handed.
  await page.addInitScript(() =>
    Object.assign(navigator, {
      canShare: () => true,
      share({ files: [file] }: { files: [File] }) {
        const href = URL.createObjectURL(file);
        Object.assign(document.createElement('a'), { href, download: 'shared.png' }).click();
      },
    }),
  );

  await openSignedIn(page, customer, '/myaccount/credencial');
  await link(page, 'Mateo').click();
  await expect(heading(page, 'Mateo Paz')).toBeVisible();
  const saved = await downloadFrom(button(page, 'Guardar imagen'));
  const address = `${baseURL}/verificar/${(await customer.member()).family[0]!.cardCode}`;
  expect(saved.name).toBe('Credencial de Mateo Paz.png');
  expect(await qrInImage(saved.bytes)).toBe(address);
  const shared = await downloadFrom(button(page, 'Compartir'));
  expect([shared.name, await qrInImage(shared.bytes)]).toEqual(['shared.png', address]);
  await expectAccessible(page);

  await page.goto('/myaccount/cobertura');
  const policy = await downloadFrom(button(page, 'Descargar póliza'));
  expect(await textOfPdf(policy.bytes)).toContain(membership.term!.policyNumber);
  await expectAccessible(page);

  await page.goto(address);
  await expect(heading(page, COVERED)).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Mateo Paz');
  await expect(page.getByRole('main')).not.toContainText('Ana');
});
