// Run from a copy of the functions' upload folder, as the runtime would load it. It imports every
// chunk, downloads the blank declaration into form.pdf, and prints the entry points.
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';

Socket.prototype.connect = () => {
  throw new Error('Loading the functions must not use the network');
};

const urlOf = (name) => pathToFileURL(resolve('lib', name)).href;

/** The PDF reader listens to its parent as it loads, so it can only load in a thread. */
const loadInThread = (url) =>
  once(new Worker(`import('${url}').then(() => process.exit())`, { eval: true }), 'exit');

const load = (name) =>
  name === 'reader-thread.js' ? loadInThread(urlOf(name)) : import(urlOf(name));

const start = performance.now();
const entryPoints = await load('index.js');
const loadMs = performance.now() - start;
for (const name of readdirSync('lib').filter((each) => each.endsWith('.js'))) await load(name);

const request = { method: 'GET', path: '/files/declaration-form', headers: {}, get() {} };
const response = {
  status: () => response,
  set: () => response,
  send: (body) => writeFileSync('form.pdf', body),
};
await entryPoints.files(request, response);

const regions = Object.entries(entryPoints).map(([name, each]) => [name, each.__endpoint.region]);
console.log(JSON.stringify({ loadMs, regions: Object.fromEntries(regions) }));
