import { readFileSync } from 'node:fs';

/** One of the invented files in `tests/fixtures/tables`. */
export const sampleTable = (name: string) =>
  readFileSync(new URL(`../../tests/fixtures/tables/${name}`, import.meta.url));
