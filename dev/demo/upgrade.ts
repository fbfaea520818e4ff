import { businessDay } from '@cobijo/functions/platform/clock';
import { connect } from '@cobijo/functions/platform/services';
import { Stage } from '../stage/stage';
import { upgradeDemo } from './upgrade-demo';

const services = connect();
const findings = await upgradeDemo(new Stage(services, await businessDay(services)));
for (const { path, problem, remedy } of findings) console.log(`[${remedy}] ${path}: ${problem}`);
