// One job over generated rows, in a process that does nothing else, so that its memory is its own.
import '../support/no-debug-log';
import { contextFor } from '@cobijo/functions/platform/context';
import { tableOf } from '@cobijo/functions/platform/exports/table';
import { continueExport } from '@cobijo/functions/platform/exports/worker';
import { connect } from '@cobijo/functions/platform/services';

const PAGE = 1000;

const { config, id, rows } = JSON.parse(process.argv[2]!);

/** Every number below `rows` once, out of order. */
function* pages() {
  for (let first = 0; first < rows; first += PAGE) {
    const groups = Array.from({ length: PAGE }, (_, at) => [
      String(((first + at) * 7919) % rows).padStart(6, '0'),
    ]);
    yield { groups, read: PAGE, cursor: String(first) };
  }
}

const table = tableOf<string>({
  title: 'Prueba',
  fileName: 'prueba',
  sheet: 'Prueba',
  columns: ['', 'Muñoz ', 'Calle de Ejemplo ', 'https://example.com/admin/users/'].map((text) => ({
    heading: 'Texto',
    width: 20,
    valueOf: (mark) => text + mark,
  })),
  sources: [{ count: () => Promise.resolve(rows), pages }],
  sortBy: (mark) => [mark],
  audit: () => undefined,
});

// Sampled, because a child's `maxRSS` starts at its parent's size.
let peak = 0;
const sample = () => (peak = Math.max(peak, process.memoryUsage.rss()));
setInterval(sample, 10).unref();

const context = await contextFor(connect(config), 'system');
await continueExport(context, id, { open: () => Promise.resolve(table), hasTime: () => true });
process.send!(Math.round(sample() / 1e6), () => process.exit());
