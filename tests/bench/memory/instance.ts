// One instance of the functions, in a process that does nothing else, so that its memory is theirs.
import '../support/no-debug-log';
import type { AddressInfo } from 'node:net';
import { settings } from '@cobijo/domain/shared/settings';
import express from 'express';

// The functions take their bucket from the settings, and the benchmark has one of its own.
settings.firebase.storageBucket = JSON.parse(process.env.FIREBASE_CONFIG!).storageBucket;
// As the Functions emulator sets them, since a local ID token has no signature.
process.env.FIREBASE_DEBUG_MODE = 'true';
process.env.FIREBASE_DEBUG_FEATURES = JSON.stringify({ skipTokenVerification: true });
const { operations, files } = await import('@cobijo/functions/index');
await import('@cobijo/functions/entry/handle-call');
await import('@cobijo/functions/entry/downloads/handle-download');

const resident = () => Math.round(process.memoryUsage.rss() / 2 ** 20);
let peak = 0;
setInterval(() => (peak = Math.max(peak, resident())), 2);

const server = express()
  .use(express.json({ verify: (request, _, rawBody) => Object.assign(request, { rawBody }) }))
  .post('/operations', operations as never)
  .use(files as never)
  .listen(0, '127.0.0.1', () =>
    process.send!({ port: (server.address() as AddressInfo).port, idle: resident() }),
  );

process.on('message', () =>
  process.send!({ peak, memory: operations.__endpoint.availableMemoryMb }),
);
process.on('disconnect', () => process.exit());
