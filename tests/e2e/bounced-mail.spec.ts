import { Customer } from '@cobijo/dev/stage/customer';
import { sampleEmail } from '@cobijo/dev/stage/sample-people';
import { addStaff } from '@cobijo/dev/stage/staff';
import { drive } from '../support/drive';
import { sandboxUrl } from '../support/http';
import { appStage } from '../support/stages';
import { expectAccessible } from './support/axe';
import { button, link } from './support/locators';
import { openSignedIn } from './support/signed-in';
import { expect, test } from './support/test';

const setMailbox = (mailbox: object | null) => drive(`${sandboxUrl}/faults`, { mailbox });
test.afterEach(() => setMailbox(null));

test('a bounce shows to the member and to support, until the member says that it works', async ({
  page,
  openWindow,
}) => {
  const stage = await appStage();
  const email = sampleEmail('rebota');
  await setMailbox({ fault: 'bounce', only: email });
  const customer = await Customer.register(stage, { email });
  await openSignedIn(page, customer);
  const support = await openWindow();
  await openSignedIn(support, await addStaff(stage, ['support']), '/admin/correos');
  const warning = page.getByText('Nuestros correos no le llegan');
  const flag = support.getByText(`Los correos no llegan a ${email}`);
  await expect(warning).toBeVisible();
  await expect(flag).toBeVisible();
  await link(page, 'Revisar mi correo').click();
  await expect(button(page, 'Mi correo ya funciona')).toBeVisible();
  await expect(button(page, 'Reenviar el enlace')).toHaveCount(0);
  await expectAccessible(support);

  await setMailbox(null);
  await button(page, 'Mi correo ya funciona').click();
  await expect(warning).toBeHidden();
  await expect(flag).toBeHidden();
});
