import { describe, expect, it } from 'vitest';
import { sampleTable } from './sample-table';
import { statementIn } from './readings';
import {
  possibleFingerprintsOf,
  recordedFingerprintOf,
} from '@cobijo/domain/billing/bank-statements/find-record';
import { signatureOf } from '@cobijo/domain/billing/bank-statements/layout';
import type { ReadingOptions } from '@cobijo/domain/billing/bank-statements/read-statement';
import type { Credit, MatchedMember } from '@cobijo/domain/billing/bank-statements/types';

type Records = Map<string, { credit: Credit; holder: MatchedMember | null; settledAt: string }>;

const member = (name: string, cuil: string) => ({
  id: cuil,
  name,
  cuil,
  email: '',
  referenceCode: '',
});
const SETTLED_AT = '2026-11-20T15:00:00.000Z';
const ANA = member('Ana Paz', '27992345697');
const TOMAS = member('Tomás Muñoz', '20991234587');

/** A record as release 1.0.0 made it. The fingerprints in this file are those that its code gave. */
function usedBefore(
  fingerprint: string,
  text: string,
  holder: MatchedMember | null = null,
  settledAt = SETTLED_AT,
): Records {
  const [day = '', amount, reference = ''] = fingerprint.split(/[|#]/);
  const credit = { day, amount: Number(amount), reference, text, payer: '' };
  return new Map([
    [
      fingerprint,
      { credit: { ...credit, occurrence: 1, isReferenceShared: false }, holder, settledAt },
    ],
  ]);
}

async function slotsIn(
  file: string | Uint8Array,
  records: Records,
  options?: Partial<ReadingOptions>,
) {
  return (await statementIn(file, options)).credits.map(({ credit }) => {
    const loaded = possibleFingerprintsOf(credit);
    const lookUp = (each: string) => (loaded.includes(each) ? records.get(each) : undefined);
    return { credit, fingerprint: recordedFingerprintOf(credit, lookUp) };
  });
}

const usedIn = async (...args: Parameters<typeof slotsIn>) =>
  (await slotsIn(...args)).map(({ fingerprint }) => args[1].has(fingerprint));

const afterUsing = async (file: string | Uint8Array): Promise<Records> =>
  new Map(
    (await slotsIn(file, new Map())).map(({ fingerprint, credit }) => [
      fingerprint,
      { credit, holder: null, settledAt: SETTLED_AT },
    ]),
  );

describe('a movement used under release 1.0.0', () => {
  const ICBC = '2026-11-16|4900000||recibida transf#1';

  it.each([
    ['icbc-morning.csv', ICBC, 'TRANSF. RECIBIDA', [true]],
    ['icbc-evening.csv', ICBC, 'TRANSF. RECIBIDA', [false, true]],
    [
      'credicoop-continuation-rows.xlsx',
      '2026-11-16|4900000||ctas dist e inmediata titular transf#1',
      'Transf. Inmediata e/Ctas. Dist. Titular',
      [true],
    ],
    [
      'nacion-empresas-own-cuit.csv',
      '2026-11-16|4900000|7001#1',
      '24993456787 · TRANSF ANA PAZ 27992345697',
      [true, false],
    ],
    [
      'bbva-trailing-unnamed.xlsx',
      '2026-11-16|4900000||27992345697 27992345697 banel cte transf#1',
      'TRANSF.BANEL 27992345697 · CTE 27992345697',
      [false, true],
    ],
    [
      'mercadopago-unescaped-json.csv',
      '2026-11-17|4900000|99000007002#1',
      'SETTLEMENT · TOMAS MUÑOZ · 20991234587',
      [false, true],
    ],
    [
      'galicia.csv',
      '2026-11-03|4900000|410022#1',
      'Transferencia De Terceros · Crédito · TOMÁS MUÑOZ · 20991234587 · VARIOS',
      [false, true, false],
    ],
    [
      'xlsx-1904-true.xlsx',
      '2022-11-15|4900000||27992345697 ana paz transf#1',
      'TRANSF ANA PAZ 27992345697',
      [true],
    ],
    [
      'xlsx-iso-evening.xlsx',
      '2026-11-17|4900000||27992345697 ana paz transf#1',
      'TRANSF ANA PAZ 27992345697',
      [true],
    ],
  ])('is still used in %s, and no other is', async (name, fingerprint, text, used) => {
    expect(await usedIn(sampleTable(name), usedBefore(fingerprint, text))).toEqual(used);
  });

  it.each([
    [ANA, [false, true]],
    [TOMAS, [true, false]],
  ])(
    'is, among rows that it saw as equal, that of the member whom it paid for (%#)',
    async (holder, used) => {
      const records = usedBefore(ICBC, 'TRANSF. RECIBIDA', holder);
      expect(await usedIn(sampleTable('icbc-evening.csv'), records)).toEqual(used);
    },
  );

  it('is still used although its day and month were swapped', async () => {
    const records = usedBefore('2026-03-11|4900000|7001#1', 'Transferencia recibida ANA PAZ');
    const file = sampleTable('icbc-month-first-one-day.csv');
    expect(await usedIn(file, records, { dayOrder: 'month-first' })).toEqual([true]);
  });

  it.each([
    ['2026-11-04T15:00:00.000Z', true],
    ['2026-03-12T15:00:00.000Z', false],
  ])('is the one of the swapped day only if settled after it came: %s', async (at, isUsed) => {
    const records = usedBefore('2026-03-11|4900000||ana paz#1', 'ANA PAZ', ANA, at);
    const file = 'Fecha;Concepto;Importe\n03/11/2026;ANA PAZ;49.000\n16/11/2026;ANA PAZ;49.000';
    expect(await usedIn(file, records)).toEqual([isUsed, false]);
  });

  it('is still used under the columns that an admin named then', async () => {
    const signature = signatureOf(['Cuándo', 'Qué', 'Cuánto']);
    const file = 'Cuándo;Qué;Cuánto\n16/11/2026;TRANSF. RECIBIDA;49.000\n;ANA PAZ;';
    const options = {
      layouts: [{ signature, roles: ['day' as const, 'text' as const, 'amount' as const] }],
    };
    expect(await usedIn(file, usedBefore(ICBC, 'TRANSF. RECIBIDA'), options)).toEqual([true]);
  });
});

describe('a movement used today', () => {
  it('is the same in a later download, where a new one takes its place', async () => {
    const records = await afterUsing(sampleTable('icbc-morning.csv'));
    expect(await usedIn(sampleTable('icbc-evening.csv'), records)).toEqual([false, true]);
  });

  it("is the same whether or not a download shows which CUIT is the account's", async () => {
    const short = 'Fecha;Concepto;Importe;Doc\n16/11/2026;ANA PAZ;49.000;24993456787';
    const long = `${short}\n17/11/2026;TOMAS MUÑOZ;49.000;24993456787`;
    expect(await usedIn(long, await afterUsing(short))).toEqual([true, false]);
    expect(await usedIn(short, await afterUsing(long))).toEqual([true]);
  });
});
