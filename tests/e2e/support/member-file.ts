import type { Page } from '@playwright/test';

export const card = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

export const tab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Secciones de la ficha' }).getByRole('link', { name });
