import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { deleteFile, readFile, writeFile } from '@cobijo/functions/platform/files/bucket';
import { expect, onTestFinished, test } from 'vitest';
import { privateStage } from '../support/stages';

/** Stands in front of the Storage emulator, and drops the first connection. */
async function flakyAddress(): Promise<string> {
  const emulator = new URL(`http://${process.env.FIREBASE_STORAGE_EMULATOR_HOST}`);
  let connections = 0;
  const relay = createServer((socket) => {
    if (connections++ === 0) return void socket.resetAndDestroy();
    const upstream = connect(Number(emulator.port), emulator.hostname);
    for (const end of [socket, upstream]) end.on('error', () => undefined);
    socket.pipe(upstream).pipe(socket);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void relay.close());
  await once(relay, 'listening');
  return `http://127.0.0.1:${(relay.address() as AddressInfo).port}`;
}

test('a dropped upload is tried again, even after deletions that overlapped', async () => {
  const context = privateStage().context('system');
  await Promise.all(['first', 'second', 'third'].map((path) => deleteFile(context, path)));

  context.bucket.storage.apiEndpoint = await flakyAddress();
  await writeFile(context, 'kept', Buffer.from('contents'), 'text/plain');
  expect(String(await readFile(context, 'kept'))).toBe('contents');
});
