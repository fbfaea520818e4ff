import { verifyBooks } from '@cobijo/functions/verify/verify-books';
import { contextFor } from '@cobijo/functions/platform/context';
import { connect } from '@cobijo/functions/platform/services';

const PROGRESS_EVERY = 5000;

const context = await contextFor(connect(), 'system');
console.log(`Verifying ${process.env.GCLOUD_PROJECT ?? ''} on ${context.today}…`);

const { checked, findings } = await verifyBooks(context, {
  repair: process.argv.includes('--repair'),
  onPage(collection, count, found) {
    for (const { path, problem, remedy } of found) console.log(`[${remedy}] ${path}: ${problem}`);
    if (count > 0 && count % PROGRESS_EVERY === 0) console.log(`… ${count} ${collection}`);
  },
});

const totals = Object.entries(checked).map(([collection, count]) => `${count} ${collection}`);
console.log(`Checked ${totals.join(', ')}.`);

const [repaired, repairable, manual] = ['repaired', 'repairable', 'needs a person'].map(
  (wanted) => findings.filter(({ remedy }) => remedy === wanted).length,
);
if (findings.length === 0) console.log('No differences.');
if (repaired) console.log(`Repaired: ${repaired}.`);
if (repairable) console.log(`Repairable: ${repairable}. Run this again with --repair.`);
if (manual) console.log(`For a person to look into: ${manual}. See docs/data.md.`);
if (repairable || manual) process.exitCode = 1;
