import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { Stage } from '@cobijo/dev/stage/stage';
import { collections } from '@cobijo/domain/registry/collections';
import express from 'express';

const base64 = (part: object) => Buffer.from(JSON.stringify(part)).toString('base64url');

/** An ID token as the emulators take it. The Auth emulator signs people in to one project only. */
export const tokenOf = (uid: string, claims: object = {}) =>
  `${base64({ alg: 'none' })}.${base64({ sub: uid, user_id: uid, firebase: { sign_in_provider: 'password' }, ...claims })}.`;

/** The server refuses a session that began before its login's last change. */
const justSignedIn = () => ({ auth_time: Math.ceil(Date.now() / 1000) });

/**
 * Serves the product's callable and a bare one side by side, in this process, over the benchmark's
 * project. The bare one exists only here, so it cannot be deployed.
 */
export async function serveCallables(stage: Stage, projectId: string) {
  process.env.GCLOUD_PROJECT = projectId;
  // As the Functions emulator sets them, since a local ID token has no signature.
  process.env.FIREBASE_DEBUG_MODE = 'true';
  process.env.FIREBASE_DEBUG_FEATURES = JSON.stringify({ skipTokenVerification: true });
  const { onCall } = await import('firebase-functions/https');
  const { operations } = await import('@cobijo/functions/index');
  const bare = onCall<{ id: string }>(async ({ data }) => {
    await stage.services.db.doc(collections.transfers.doc(data.id)).set(data);
  });

  const server = express()
    .use(express.json({ verify: (request, _, rawBody) => Object.assign(request, { rawBody }) }))
    .post('/operations', operations as never)
    .post('/bare', bare as never)
    .listen(0, '127.0.0.1');
  await once(server, 'listening');

  async function call(name: 'operations' | 'bare', uid: string | null, data: object) {
    const response = await fetch(
      `http://127.0.0.1:${(server.address() as AddressInfo).port}/${name}`,
      {
        method: 'POST',
        headers: {
          'content-type': 'application/json',
          ...(uid && { authorization: `Bearer ${tokenOf(uid, justSignedIn())}unsigned` }),
        },
        body: JSON.stringify({ data }),
      },
    );
    if (!response.ok) throw new Error(`${name} answered ${await response.text()}`);
    return ((await response.json()) as { result: unknown }).result;
  }

  return { call, close: () => server.close() };
}
