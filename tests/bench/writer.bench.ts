// The table writer's peak memory. Each format runs in a process of its own, and needs no emulator.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { EXPORT_FORMATS, type Cell, type ExportFormat } from '@cobijo/domain/shared/tables/columns';
import type { TableLayout } from '@cobijo/functions/platform/tables/table-file';
import { writeTable } from '@cobijo/functions/platform/tables/write-table';
import { atMost, describeMachine } from './support/targets';

const ROWS = 1_000_000;
const MAX_MB = 300;

const LAYOUT: TableLayout = {
  sheet: 'Prueba',
  columns: [
    ...['CUIL', 'Nombre', 'Apellido', 'Correo', 'Domicilio'].map((heading) => ({
      heading,
      width: 20,
    })),
    { heading: 'Nacimiento', width: 12, kind: 'day' },
    { heading: 'Cobro', width: 12, kind: 'day' },
    { heading: 'Premio', width: 12, kind: 'money', isTotalled: true },
    { heading: 'Cuotas', width: 8, kind: 'number' },
    { heading: 'Ficha', width: 60, kind: 'link' },
  ],
};

async function measure(format: ExportFormat) {
  let [rows, bytes] = [0, 0];
  function* generated(): Generator<Cell[]> {
    while (rows < ROWS) {
      const mark = String((++rows * 7919) % ROWS).padStart(6, '0');
      yield [
        `27-99${mark}-7`,
        'José María',
        `Muñoz ${mark}`,
        `persona-${mark}@example.com`,
        `Güemes ${mark}; "B"`,
        `19${50 + (rows % 50)}-03-${10 + (rows % 19)}`,
        '2027-05-01',
        4_900_000 + Number(mark),
        rows % 12,
        `https://example.com/admin/users/${mark}`,
      ];
    }
  }
  const started = performance.now();
  for await (const chunk of writeTable(format, LAYOUT, generated())) bytes += chunk.length;
  return {
    format,
    rows,
    seconds: Math.round((performance.now() - started) / 1000),
    fileMB: Math.round(bytes / 1e6),
    peakMB: Math.round((process.resourceUsage().maxRSS * 1024) / 1e6),
  };
}

const own = EXPORT_FORMATS.find((format) => format === process.env.WRITER_FORMAT);
if (own) console.log(JSON.stringify(await measure(own)));
else {
  console.log(describeMachine());
  const results = EXPORT_FORMATS.map((format) => {
    const command = [...process.execArgv, fileURLToPath(import.meta.url)];
    const env = { ...process.env, WRITER_FORMAT: format };
    return JSON.parse(execFileSync(process.execPath, command, { env, encoding: 'utf8' }));
  });
  console.table(results);
  for (const { format, rows, peakMB } of results) {
    if (rows !== ROWS) throw new Error(`The ${format} writer took ${rows} rows`);
    atMost(`Peak MB for ${ROWS.toLocaleString('en')} rows of ${format}`, peakMB, MAX_MB);
  }
}
