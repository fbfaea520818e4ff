import { settings } from '@cobijo/domain/shared/settings';
import { expect, test } from 'vitest';
import { layOut } from './layout';

const letterOf = (text: string) => ({
  subject: text,
  heading: text,
  paragraphs: [text],
  facts: [{ title: text, rows: [[text, text] as const, ['Corto', '<b>'] as const] }],
  button: { label: text, url: 'https://example.com/?a=1&b="2"' },
  notes: [text],
});

test('the HTML and the text both hold every part of a letter, in order', () => {
  const { html, text } = layOut(
    {
      subject: 'Asunto',
      heading: 'Encabezado',
      paragraphs: ['Primero', 'Segundo'],
      facts: [{ title: 'Datos', rows: [['Importe', '$ 49.000']] }],
      button: { label: 'Pagar', url: 'https://example.com/pagar' },
      notes: ['Letra chica'],
    },
    settings,
  );
  const parts = /Encabezado.*Primero.*Segundo.*Datos.*Importe.*49\.000.*Pagar.*Letra chica.*CUIT/s;
  expect(html).toMatch(parts);
  expect(text).toMatch(parts);
  expect(text).toContain('- Importe: $ 49.000\n\nPagar:\nhttps://example.com/pagar\n');
  expect(html).toContain('href="https://example.com/pagar"');
  expect(html).not.toMatch(/<img|<link|<style|url\(/);
});

test('what a user typed stays text in every part', () => {
  const typed = `<i>O'Connor</i> & "Cía"`;
  const { html, text } = layOut(letterOf(typed), settings);
  expect(html).not.toMatch(/<i>|<b>|"Cía"|"2"/);
  expect(html.split('&#60;i&#62;O&#39;Connor&#60;/i&#62; &#38; &#34;Cía&#34;')).toHaveLength(9);
  expect(text).toContain(typed);
});

test('a subject is one line of bounded length', () => {
  expect(layOut(letterOf(' Alta:\r\nAna\u2028Paz\u0000'), settings).subject).toBe('Alta: Ana Paz');
  expect(layOut(letterOf('😀'.repeat(500)), settings).subject).toBe('😀'.repeat(150));
});
