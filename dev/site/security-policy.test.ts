import { expect, test } from 'vitest';
import config from '../../firebase.json';

const policy = config.hosting.headers
  .flatMap(({ headers }) => headers)
  .find(({ key }) => key === 'Content-Security-Policy')!.value;

const sourcesOf = (directive: string) =>
  new RegExp(`(?:^|; )${directive} ([^;]+)`).exec(policy)![1]!.split(' ');

test('no script runs inline or from a string, and no source is a wildcard', () => {
  expect(sourcesOf('default-src')).toEqual(["'self'"]);
  expect(sourcesOf('script-src').join(' ')).not.toMatch(/unsafe-|data:|blob:/);
  expect(policy).not.toMatch(/\*|https?:[ ;]/);
});

test('the worker that reads a DNI may run WebAssembly, and reach no other site', () => {
  const { headers } = config.hosting.headers.find(({ source }) => source.includes('dni-worker'))!;
  expect(headers[0]!.value.match(/'.+?'|\S*[:.*]\S*/g)).toEqual([
    "'none'",
    "'self'",
    "'wasm-unsafe-eval'",
    "'self'",
  ]);
});
