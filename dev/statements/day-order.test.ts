import { describe, expect, it } from 'vitest';
import { sampleTable } from './sample-table';
import { lines, readingOf, summaryOf } from './readings';

describe('the order of day and month', () => {
  const dated = (amount: string, ...days: string[]) =>
    lines('Fecha;Concepto;Importe', ...days.map((day) => `${day};ANA PAZ;${amount}`));

  it('is asked for one day of a file saved in English, and the answer holds', async () => {
    const file = sampleTable('icbc-month-first-one-day.csv');
    expect(await readingOf(file)).toEqual({ status: 'unclear-days', line: 2, example: '11/03/26' });
    expect((await summaryOf(file, { dayOrder: 'month-first' })).credits).toEqual([
      '2026-11-03 4900000 ANA PAZ #7001',
    ]);
  });

  it.each([
    ['a day past 12', dated('49000.00', '03/11/26', '16/11/26'), 'read'],
    ['days of one month', dated('49000.00', '03/11/26', '04/11/26'), 'read'],
    ['a date that is the same both ways', dated('49000.00', '11/11/26'), 'read'],
    ['one recent day, written as in Argentina', dated('49.000,00', '03/11/2026'), 'read'],
    [
      'one day that is recent only with the month first',
      dated('49.000,00', '11/03/2026'),
      'unclear-days',
    ],
    [
      'the same date of several months',
      dated('49.000,00', '11/03/2026', '11/04/2026'),
      'unclear-days',
    ],
    ['a month past 12', dated('49.000,00', '11/16/2026'), 'unclear-days'],
  ])('with %s', async (_, file, status) => {
    expect(await readingOf(file, { today: '2026-11-20' })).toMatchObject({ status });
  });
});
