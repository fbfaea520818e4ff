import { settings } from '@cobijo/domain/shared/settings';
import { expect, test } from 'vitest';

test('a link whose setting is empty is left out of every public page', async () => {
  // Emptied before the pages are imported, because they read the settings as they load.
  const { links } = settings;
  for (const name of Object.keys(links) as (keyof typeof links)[])
    if (name !== 'playStore') links[name] = '';
  const { renderDocuments } = await import('./prerender');

  const site = (await renderDocuments()).map(({ body }) => body).join('');

  expect(site).toContain(`href="${links.playStore}"`);
  expect(site.match(/<a(?![^>]* href="[^"])[ >][^>]*>/g)).toBeNull();
  for (const label of [
    'App Store',
    'Instagram',
    'Agendar una llamada',
    'Hablar con un asesor',
    'Iniciar una consulta',
    'Escríbanos por chat',
    'Para reclamos ingrese aquí',
    'Contratos de adhesión',
  ])
    expect(site.includes(label), label).toBe(false);
});
