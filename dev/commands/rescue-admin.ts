import { Refusal } from '@cobijo/domain/shared/refusal';
import { runOperation } from '@cobijo/functions/entry/run-operation';
import { contextFor } from '@cobijo/functions/platform/context';
import { connect } from '@cobijo/functions/platform/services';

const [email = '', flag] = process.argv.slice(2);

try {
  const context = await contextFor(connect(), 'system');
  const input = { email, stopsRequiring: flag === '--stop-requiring' };
  const { requiresSecondFactor } = await runOperation(context, 'rescueStaff', input);
  console.log(`${email} now has no second factor, and signs in at ${context.siteUrl}/admin`);
  console.log(
    requiresSecondFactor
      ? 'The team requires one, so they will be asked to enrol a phone. If no SMS arrives, run this again with --stop-requiring.'
      : 'The team does not require one.',
  );
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
