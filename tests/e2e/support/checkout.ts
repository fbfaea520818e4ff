import type { Customer } from '@cobijo/dev/stage/customer';
import { expect, type Page } from '@playwright/test';
import { heading } from './locators';
import { payWith } from './purchase';

export async function openCheckout(page: Page) {
  await payWith(page, 'Mercado Pago');
  await expect(heading(page, 'Pago de prueba')).toBeVisible();
}

export const pressInSandbox = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).click();

/** Starts a checkout without a browser. */
export async function checkoutOf(customer: Customer) {
  const order = await customer.order();
  const { url } = await customer.call('startCheckout', { orderId: order.id });
  return { order, url };
}
