import { addAdmin } from '@cobijo/dev/stage/staff';
import { runOperation } from '@cobijo/functions/entry/run-operation';
import { callerOfToken, contextFor } from '@cobijo/functions/platform/context';
import { verifyBooks } from '@cobijo/functions/verify/verify-books';
import type { DecodedIdToken } from 'firebase-admin/auth';
import { expect, test } from 'vitest';
import { privateStage } from '../support/stages';

const stage = privateStage();
const { auth } = stage.services;
const claimsOf = async (uid: string) => (await auth.getUser(uid)).customClaims ?? {};

async function addAdminOfFirstRelease() {
  const { uid } = await addAdmin(stage);
  await auth.setCustomUserClaims(uid, { theirOwn: 1 });
  return uid;
}

async function callAs(uid: string) {
  const token = { uid, auth_time: Date.now() / 1000 + 1, firebase: {} } as DecodedIdToken;
  await runOperation(await contextFor(stage.services, callerOfToken(token)), 'ping', {});
}

test('a repair gives an admin of release 1.0.0 the claim to upload', async () => {
  const uid = await addAdminOfFirstRelease();
  const verify = async (repair = false) =>
    (await verifyBooks(stage.context('system'), { repair })).findings;
  expect(await verify()).toMatchObject([{ path: `roles/${uid}`, remedy: 'repairable' }]);
  expect(await claimsOf(uid)).toEqual({ theirOwn: 1 });
  expect(await verify(true)).toMatchObject([{ remedy: 'repaired' }]);
  expect(await claimsOf(uid)).toEqual({ theirOwn: 1, mayUpload: true });
  expect(await verify()).toEqual([]);
});

test("so does their first operation, and a stranger's does not", async () => {
  const uid = await addAdminOfFirstRelease();
  const stranger = await auth.createUser({});
  await Promise.all([callAs(uid), callAs(stranger.uid)]);
  expect(await claimsOf(uid)).toEqual({ theirOwn: 1, mayUpload: true });
  expect(await claimsOf(stranger.uid)).toEqual({});
});
