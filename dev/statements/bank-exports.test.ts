import { afterEach, describe, expect, it, vi } from 'vitest';
import { sheetOf, workbookOf } from '@cobijo/domain/testing/workbooks';
import { sampleTable } from './sample-table';
import { ANA, summaryOf, TOMAS } from './readings';

afterEach(() => {
  vi.unstubAllEnvs();
});

describe.each(['America/Argentina/Buenos_Aires', 'UTC', 'Pacific/Kiritimati'])('in %s', (zone) => {
  it.each<[string, string[], number, string]>([
    ['icbc-morning.csv', [ANA], 0, 'absent'],
    ['icbc-evening.csv', [TOMAS.replace('-17', '-16'), ANA], 0, 'adds-up'],
    ['credicoop-continuation-rows.xlsx', [`${ANA} #7001`], 1, 'adds-up'],
    [
      'nacion-empresas-own-cuit.csv',
      [`${ANA} #7001`, '2026-11-17 4900000 TOMAS MUÑOZ #7002'],
      0,
      'adds-up',
    ],
    ['xlsx-1904-true.xlsx', [ANA], 0, 'absent'],
    ['xlsx-iso-evening.xlsx', [ANA], 0, 'absent'],
    ['xlsx-with-chart-sheet.xlsx', [ANA], 0, 'absent'],
    ['macro-binary.xls', [`${ANA} #7001`], 1, 'adds-up'],
    ['html-table.xls', [ANA], 0, 'absent'],
    ['mercadopago-releases.csv', ['2026-11-16 4900000 #99000007001'], 1, 'adds-up'],
    [
      'mercadopago-unescaped-json.csv',
      [`${ANA} #99000007001`, `${TOMAS} #99000007002`],
      0,
      'absent',
    ],
    [
      'bbva-trailing-unnamed.xlsx',
      ['2026-11-17 4900000 20991234587', '2026-11-16 4900000 27992345697'],
      0,
      'absent',
    ],
    [
      'santander-two-amount-columns.xlsx',
      [`${ANA} #7001`, '2026-11-17 4900000 TOMÁS MUÑOZ 20991234587 #7002'],
      0,
      'adds-up',
    ],
    ['santander-timestamp-footer.csv', [`${ANA} #7001`], 1, 'absent'],
    ['galicia-home-columns.xlsx', [ANA], 1, 'adds-up'],
  ])('reads %s', async (name, credits, debits, balance) => {
    vi.stubEnv('TZ', zone);
    expect(await summaryOf(sampleTable(name))).toEqual({
      credits,
      debits,
      unreadable: [],
      balance,
    });
  });

  it.each(['xlsx', 'biff8', 'xlml', 'ods'] as const)(
    'keeps the day of both ends of a day in %s',
    async (type) => {
      const rows = ['00:00:00', '23:59:00'].map((time) => [
        new Date(`2026-11-16T${time}Z`),
        'ANA PAZ 27992345697',
        49_000,
      ]);
      vi.stubEnv('TZ', 'UTC');
      const file = workbookOf(sheetOf([['Fecha', 'Concepto', 'Importe'], ...rows]), type);
      vi.stubEnv('TZ', zone);
      expect(new Date(2026, 10).getTimezoneOffset() === 0).toBe(zone === 'UTC');
      expect((await summaryOf(file)).credits).toEqual([ANA, ANA]);
    },
  );
});
