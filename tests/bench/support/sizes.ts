import { parseArgs } from 'node:util';

const SMALLEST = 100;

/** The two numbers of members to compare: `--sizes 100,1000` makes a quick try. */
export function readSizes(usual = '1000,10000'): [small: number, large: number] {
  const { values } = parseArgs({ options: { sizes: { type: 'string', default: usual } } });
  const [small = 0, large = 0, ...rest] = values.sizes.split(',').map(Number);
  if ([small, large].every(Number.isInteger) && small >= SMALLEST && large > small && !rest.length)
    return [small, large];
  console.error(`--sizes takes two rising numbers from ${SMALLEST} up, such as 100,1000.`);
  return process.exit(2);
}
