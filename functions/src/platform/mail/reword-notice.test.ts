import type { Carer, Member } from '@cobijo/domain/people/members/records';
import { settings } from '@cobijo/domain/shared/settings';
import { expect, test } from 'vitest';
import { rewordNotice } from './reword-notice';

const site = { siteUrl: 'https://example.com', settings };
const carer = {
  id: 'laura',
  firstName: 'Laura',
  lastName: 'Paz',
  email: 'laura@example.com',
} as Carer;
const marta = {
  id: 'marta',
  firstName: 'Marta',
  lastName: 'Paz',
  email: '',
  terms: [] as Member['terms'],
  carer,
} as Member;
const letter = (label: string, route: string) => ({
  subject: 'Su certificado está listo',
  heading: 'Su certificado',
  paragraphs: ['Hola, Marta:', 'Ya puede descargarlo.'],
  button: { label, url: site.siteUrl + route },
});
const toLaura = { to: carer.email, carerId: carer.id };

test('a carer is greeted, told whose policy it is, and linked to that person', () => {
  expect(
    rewordNotice(
      site,
      letter('Ir a mi cuenta', '/myaccount/certificados?mes=2027-01'),
      marta,
      toLaura,
    ),
  ).toMatchObject({
    subject: 'Póliza de Marta: Su certificado está listo',
    paragraphs: [
      'Hola, Laura:',
      expect.stringContaining('póliza de Marta Paz'),
      'Ya puede descargarlo.',
    ],
    button: {
      label: 'Ir a la cuenta de Marta',
      url: 'https://example.com/myaccount/certificados?mes=2027-01&titular=marta',
    },
  });
});

test("a carer's own notice opens her own account, and anyone else's is left as written", () => {
  const written = letter('Pagar ahora', '/payment');
  const laura = { ...marta, id: 'laura', email: carer.email, carer: null };
  const reader = { to: carer.email };
  expect(rewordNotice(site, written, laura, reader)).toEqual(written);
  expect(rewordNotice(site, written, { ...laura, caresFor: ['marta'] }, reader).button?.url).toBe(
    'https://example.com/payment?titular=laura',
  );
});

test('a holder with no login and nobody left is given a phone, not a button', () => {
  const alone = { ...marta, carer: null, contactEmail: 'marta@example.com' };
  const reworded = rewordNotice(site, letter('Pagar ahora', '/payment'), alone, {
    to: alone.contactEmail,
  });
  expect(reworded.button).toBeUndefined();
  expect(reworded.paragraphs.at(-1)).toContain(settings.company.phone);
});
