import { readImport } from '@cobijo/domain/previous-system/import/read-import';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { sampleTable } from '../statements/sample-table';

afterEach(() => {
  vi.unstubAllEnvs();
});

describe.each(['America/Argentina/Buenos_Aires', 'Pacific/Kiritimati'])('in %s', (zone) => {
  it.each([
    ['members-1904-true.xlsx', {}],
    ['members-no-cell-refs.xlsx', {}],
    ['quote-after-comma.csv', { address: 'Calle Falsa 1, piso 2, "B"' }],
  ])('reads %s', async (name, more) => {
    vi.stubEnv('TZ', zone);
    const member = {
      cuil: '27992345697',
      birthDate: '1985-03-21',
      chargeDate: '2027-01-15',
      ...more,
    };
    expect(await readImport(sampleTable(name), { today: '2027-01-31' })).toMatchObject({
      value: { rows: [{ member }] },
    });
  });
});
