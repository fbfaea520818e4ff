// The process that the kill test kills.
import type { JobName } from '@cobijo/domain/registry/jobs/names';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { contextFor } from '@cobijo/functions/platform/context';
import { connect } from '@cobijo/functions/platform/services';

const [job, projectId = '', sandboxUrl = '', today = ''] = process.argv.slice(2);
const services = { ...connect({ projectId, storageBucket: 'unused' }), sandboxUrl };
await runNamedJob({ ...(await contextFor(services, 'system')), today }, job as JobName);
