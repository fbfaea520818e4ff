import { CHROMIUM_FLAGS } from '@cobijo/dev/launcher/tools/chromium-flags';
import { textOfPdf } from '../support/files';
import { appStage } from '../support/stages';
import { openTransfersAsAdmin, reportedTransfer, transferRow } from './support/admin';
import { button, downloadFrom, withoutPdfViewer } from './support/locators';
import { DESKTOP, expect, test } from './support/test';

// The whole browser, because the headless shell has no PDF viewer.
test.use({
  ...DESKTOP,
  launchOptions: { executablePath: process.env.CHROMIUM_PATH, args: CHROMIUM_FLAGS },
});

test('the receipt opens in a tab, and a file that cannot be shown is saved', async ({ page }) => {
  const stage = await appStage();
  const { name } = await reportedTransfer(stage);
  await openTransfersAsAdmin(page, stage);
  const [tab] = await Promise.all([
    page.waitForEvent('popup'),
    button(await transferRow(page, name), 'Comprobante').click(),
  ]);
  await expect(tab.locator('img')).toHaveJSProperty('naturalWidth', 1);

  const [pdfTab] = await Promise.all([
    page.waitForEvent('popup'),
    button(await transferRow(page, name), 'Declaración').click(),
  ]);
  await expect
    .poll(() => pdfTab.frames().some((frame) => frame.url().startsWith('chrome-extension:')))
    .toBe(true);

  await withoutPdfViewer(page);
  await page.reload();
  const declaration = await downloadFrom(button(await transferRow(page, name), 'Declaración'));
  expect(await textOfPdf(declaration.bytes)).toMatch(/declaración jurada/i);
});
