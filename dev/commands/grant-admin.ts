import { Refusal } from '@cobijo/domain/shared/refusal';
import { contextFor } from '@cobijo/functions/platform/context';
import { connect } from '@cobijo/functions/platform/services';
import { runOperation } from '@cobijo/functions/entry/run-operation';

const [email] = process.argv.slice(2);

try {
  if (!email) throw new Refusal('invalid', 'Usage: npm run admin:grant -- EMAIL [--project ID]');
  const context = await contextFor(connect(), 'system');
  const { passwordLink } = await runOperation(context, 'grantAdmin', { email });
  console.log(`${email} is an admin, and signs in at ${context.siteUrl}/admin`);
  if (passwordLink) console.log(`The login has no password yet. Choose one at:\n${passwordLink}`);
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
