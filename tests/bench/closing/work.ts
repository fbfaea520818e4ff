// One closing or one export, in a process that does nothing else, so that its memory is its own.
import '../support/no-debug-log';
import { randomUUID } from 'node:crypto';
import { Stage } from '@cobijo/dev/stage/stage';
import { collections } from '@cobijo/domain/registry/collections';
import { finishClosings } from '@cobijo/functions/entry/closing/finish-closings';
import { beginExport } from '@cobijo/functions/entry/exports/jobs';
import { connect } from '@cobijo/functions/platform/services';
import { countDocuments } from '../support/count-documents';

const { config, today, uid, month, table, format } = JSON.parse(process.argv[2]!);
const stage = new Stage(connect(config), today);
const count = countDocuments(() => Promise.resolve());

async function close() {
  await stage.call({ uid }, 'closeMonth', { month });
  await finishClosings(stage.context('system'), () => true);
  return (await stage.get(collections.movementMonths.doc(month))).totals.rows;
}

async function exportTable() {
  const request = { requestId: randomUUID(), table, format, params: { month } };
  const started = await stage.call({ uid }, 'startExport', request);
  if (started.kind === 'file') return started.rows;
  for (;;) {
    await beginExport(stage.context('system'), started.exportId);
    const { status, rows } = await stage.get(collections.exportJobs.doc(started.exportId));
    if (status === 'ready') return rows;
    if (status !== 'running') throw new Error(`The export ended as ${status}`);
  }
}

// Sampled, because a child's `maxRSS` starts at its parent's size.
let peak = 0;
const sample = () => (peak = Math.max(peak, process.memoryUsage.rss()));
setInterval(sample, 10).unref();

const startedAt = performance.now();
const rows = await (table ? exportTable() : close());
const seconds = Number(((performance.now() - startedAt) / 1000).toFixed(1));
const MB = Math.round(sample() / 1e6);
process.send!({ rows, ...count, seconds, MB }, () => process.exit());
