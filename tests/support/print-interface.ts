// To freeze a release: npx tsx tests/support/print-interface.ts > tests/fixtures/interfaces/VERSION.json
import { currentInterface } from './current-interface';

console.log(JSON.stringify(currentInterface(), null, 2));
