import { settings } from '@cobijo/domain/shared/settings';
import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { show } from '@/lib/testing/show';
import { App } from './app';

test('the stores and the legal notices lead where the settings say', () => {
  const { links, company, insurer } = settings;
  show(<App />);
  const targets = {
    'App Store': links.appStore,
    'Google Play': links.playStore,
    Instagram: links.instagram,
    'Defensa de las y los Consumidores': links.consumerDefence,
    'Contratos de adhesión': links.adhesionContract,
    'Política de privacidad': '/privacidad',
    'Botón de Arrepentimiento': '/arrepentimiento',
    'Botón de Baja de Servicio': '/baja',
  };
  for (const [name, target] of Object.entries(targets)) {
    const link = screen.getAllByRole('link', { name: new RegExp(name) }).at(-1)!;
    expect(decodeURIComponent(link.getAttribute('href')!), name).toContain(target);
  }
  const footer = screen.getByRole('contentinfo');
  const facts = [company.cuit, company.supportHours, insurer.name, insurer.ssnNumber];
  for (const fact of [...facts, '0800-666-8400']) expect(footer).toHaveTextContent(fact);
});

test('there are five questions, the first open, under a header with only the way home', async () => {
  show(<App />, '/faqs');
  const questions = await screen.findAllByRole<HTMLDetailsElement>('group');
  expect(questions.map(({ open }) => open)).toEqual([true, false, false, false, false]);
  const menu = within(screen.getByRole('banner')).getByRole('navigation');
  expect(within(menu).getByRole('link')).toHaveTextContent(/^Inicio$/);
});
