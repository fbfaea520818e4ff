import { PDFDocument } from '@cantoo/pdf-lib';
import { settings } from '@cobijo/domain/shared/settings';
import { extractText, extractTextItems, getMeta } from 'unpdf';
import { describe, expect, it } from 'vitest';
import { renderCertificate, type CertificateContent } from './render-certificate';
import { MARGIN, PAGE_WIDTH } from '../../../platform/pdf/sheet';

const render = (changes: Partial<CertificateContent> = {}) =>
  renderCertificate({
    month: '2027-01',
    issuedOn: '2027-01-16',
    holderName: 'María José Muñoz',
    cuil: '27992345697',
    planId: 'plus',
    planChanges: [],
    policyNumber: 'P-482910375',
    enteredOn: '2027-01-15',
    chargeDate: '2027-02-15',
    coveredDays: [{ from: '2027-01-15', through: '2027-01-31' }],
    family: [],
    verification: { code: 'BCDFGHJKMNPQ', page: 'https://salud.example/verificar' },
    ...changes,
  });

async function textOf(changes: Partial<CertificateContent> = {}) {
  const { text } = await extractText(await render(changes), { mergePages: true });
  return text.replace(/\s+/g, ' ');
}

describe('the certificate', () => {
  it('states who is covered, by what and when', async () => {
    const text = await textOf();
    for (const expected of [
      'Certificado de cobertura',
      'enero de 2027',
      'Emitido el 16/01/2027',
      'María José Muñoz',
      'CUIL 27-99234569-7',
      'DNI 99.234.569',
      'P-482910375',
      'Salud Plus',
      'Hasta $ 50.000.000',
      'Hasta $ 600.000 por día',
      'Del 15/01/2027 al 31/01/2027',
      'Vencimiento 15/02/2027',
      'Cobertura indemnizatoria Desde el 15/01/2027',
      'Consultas a demanda Desde el 15/01/2027',
      'Cobertura prestacional Desde el 01/02/2027',
      'ingrese su código en salud.example/verificar',
      'BCDF-GHJK-MNPQ',
      'dentro de los 5 días',
      settings.emails.claims,
      settings.company.cuit,
      settings.insurer.name,
    ]) {
      expect(text).toContain(expected);
    }
    expect(text).not.toContain('plazo de gracia');
  });

  it('leaves out what is not known of an imported member', async () => {
    const text = await textOf({ enteredOn: null, cuil: '' });
    expect(text).not.toContain('Desde el');
    expect(text).toContain('CUIL No informado');
  });

  it('shows a gap in the month, and says which days are unpaid grace', async () => {
    const text = await textOf({
      chargeDate: '2027-01-20',
      coveredDays: [
        { from: '2027-01-01', through: '2027-01-01' },
        { from: '2027-01-11', through: '2027-01-31' },
      ],
    });
    expect(text).toContain('El 01/01/2027 Del 11/01/2027 al 31/01/2027');
    expect(text).toContain('posteriores al 20/01/2027 corresponden al plazo de gracia');
  });

  it('says when a change of plan splits the month', async () => {
    const text = await textOf({
      planChanges: [{ on: '2027-01-21', from: 'esencial', to: 'plus' }],
    });
    expect(text).toContain(
      'Salud Plus rige desde el 21/01/2027. Antes de ese día, Salud Esencial.',
    );
    expect(text).toContain('Página 1 de 1');
  });

  it.each([
    'Łucja Nguyễn',
    "Fiona O'Connor D’Affitto",
    'Αλέξανδρος Παπαδόπουλος',
    'Юлия Щербакова',
    'Jose\u0301 Mun\u0303oz',
    'María de los Ángeles Fernández '.repeat(6).slice(0, 160),
    `Ana ${'Wolfeschlegelstein'.repeat(5).slice(0, 80)}`,
    `${'Щ'.repeat(80)} ${'W'.repeat(80)}`,
  ])('prints %s whole, inside the margins of one page', async (holderName) => {
    const { totalPages, items } = await extractTextItems(await render({ holderName }));
    const pieces = items.flat();
    const letters = (text: string) => text.normalize('NFC').replace(/\s/g, '');
    expect(totalPages).toBe(1);
    expect(letters(pieces.map(({ str }) => str).join(''))).toContain(letters(holderName));
    expect(pieces.filter(({ x, width }) => x + width > PAGE_WIDTH - MARGIN + 0.5)).toEqual([]);
  });

  it('never leaves a blank for a letter that the font lacks', async () => {
    expect(await textOf({ holderName: 'Ａna 李' })).toContain('Ana [U+674E]');
  });

  it('is a small file with its title and language', async () => {
    const bytes = await render();
    expect(bytes.length).toBeLessThan(50_000);
    expect((await PDFDocument.load(bytes)).getPage(0).getWidth()).toBeCloseTo(595.28);
    expect((await getMeta(bytes)).info).toMatchObject({
      Title: 'Certificado de cobertura, enero de 2027',
      Language: 'es-AR',
    });
  });
});
