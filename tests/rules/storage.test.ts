import { randomUUID } from 'node:crypto';
import { UPLOAD_CLAIM } from '@cobijo/domain/people/auth/own-login';
import { uploadPath } from '@cobijo/domain/shared/files/stored-file';
import { MAX_UPLOAD_BYTES } from '@cobijo/domain/shared/files/uploads';
import { newId } from '@cobijo/functions/platform/random';
import { importedUidOf } from '@cobijo/functions/previous-system/import/judge-row';
import { getBytes } from 'firebase/storage';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { actingAs, ACTORS, isAllowed, openEnvironment, whoCan, type Actor } from './environment';

const BYTES = new TextEncoder().encode('%PDF-1.7 %%EOF');
const LARGEST = Math.max(...Object.values(MAX_UPLOAD_BYTES));

// The project's id also names a bucket that no other test uses.
const environment = await openEnvironment('demo-storage-rules');
/** Shaped like those that our server chooses. */
const uidOf = (actor: Actor) => Buffer.from(actor).toString('hex').padEnd(28, '0');
const signedIn = (uid: string, claims = {}) =>
  environment.authenticatedContext(uid, claims).storage();
const buckets = new Map(
  ACTORS.map((actor) => [
    actor,
    actor === 'visitor' ? actingAs(environment, actor).storage() : signedIn(uidOf(actor)),
  ]),
);
const file = (actor: Actor, path: string) => buckets.get(actor)!.ref(path);
const put = async (target: ReturnType<typeof file>, bytes = BYTES) => {
  await target.put(bytes);
};
const newUpload = () => uploadPath(uidOf('owner'), randomUUID());

/** `clearStorage` leaves the files inside folders. */
async function removeAll(folder: ReturnType<typeof file>): Promise<void> {
  const { items, prefixes } = await folder.listAll();
  await Promise.all([...items.map((item) => item.delete()), ...prefixes.map(removeAll)]);
}

beforeAll(() =>
  environment.withSecurityRulesDisabled(async (server) => {
    const db = server.firestore();
    for (const role of ['admin', 'producer']) await db.doc(`roles/${role}`).set({ role });
  }),
);

afterAll(async () => {
  await environment.withSecurityRulesDisabled((server) => removeAll(server.storage().ref()));
  await environment.cleanup();
});

describe.each([
  { folder: `uploads/${uidOf('owner')}`, creators: ['owner'] },
  { folder: `uploads/${uidOf('admin')}`, creators: ['admin'] },
  { folder: `uploads/${uidOf('owner')}/nested-folder`, creators: [] },
  { folder: 'uploads', creators: [] },
  { folder: `declarations/${uidOf('owner')}`, creators: [] },
  { folder: `certificates/${uidOf('owner')}`, creators: [] },
  { folder: `receipts/${uidOf('owner')}`, creators: [] },
  { folder: `unknown/${uidOf('owner')}`, creators: [] },
])('$folder', ({ folder, creators }) => {
  const path = `${folder}/${randomUUID()}`;

  beforeAll(() =>
    environment.withSecurityRulesDisabled(async (server) => {
      await put(server.storage().ref(path));
    }),
  );

  it(`takes a new file from ${creators.join() || 'nobody'}`, async () => {
    const create = (actor: Actor) => put(file(actor, `${folder}/${randomUUID()}`));
    expect(await whoCan(create)).toEqual(creators);
  });

  it('is read by nobody', async () => {
    expect({
      bytes: await whoCan((actor) => getBytes(file(actor, path))),
      metadata: await whoCan((actor) => file(actor, path).getMetadata()),
      link: await whoCan((actor) => file(actor, path).getDownloadURL()),
      list: await whoCan((actor) => file(actor, folder).listAll()),
    }).toEqual({ bytes: [], metadata: [], link: [], list: [] });
  });

  it('has its files changed by nobody', async () => {
    expect({
      overwrite: await whoCan((actor) => put(file(actor, path))),
      relabel: await whoCan((actor) =>
        file(actor, path).updateMetadata({ contentType: 'text/html' }),
      ),
      delete: await whoCan((actor) => file(actor, path).delete()),
    }).toEqual({ overwrite: [], relabel: [], delete: [] });
  });
});

it('takes a file from staff who need a second factor only once they have given it', async () => {
  const sending = (firebase: object) => {
    const staff = environment.authenticatedContext(uidOf('admin'), {
      needsSecondFactor: true,
      firebase,
    });
    return isAllowed(put(staff.storage().ref(uploadPath(uidOf('admin'), randomUUID()))));
  };
  expect(await sending({ sign_in_provider: 'password' })).toBe(false);
  expect(await sending({ sign_in_provider: 'password', sign_in_second_factor: 'phone' })).toBe(
    true,
  );
});

describe("an owner's upload", () => {
  it('can be neither read back nor replaced', async () => {
    const upload = file('owner', newUpload());
    await put(upload);
    expect(await isAllowed(getBytes(upload))).toBe(false);
    expect(await isAllowed(put(upload))).toBe(false);
  });

  it('may be as large as an operation accepts, and no larger', async () => {
    const sending = (size: number) => put(file('owner', newUpload()), new Uint8Array(size));
    expect(await isAllowed(sending(LARGEST))).toBe(true);
    expect(await isAllowed(sending(LARGEST + 1))).toBe(false);
  });

  it.each(['short', 'declaration.pdf', 'a'.repeat(65)])('may not be named %s', async (name) => {
    expect(await isAllowed(put(file('owner', uploadPath(uidOf('owner'), name))))).toBe(false);
  });
});

describe('a login', () => {
  const mayUpload = (uid: string, claims = {}) =>
    isAllowed(put(signedIn(uid, claims).ref(uploadPath(uid, randomUUID()))));

  it('uploads if the legacy endpoint or an import made it', async () => {
    for (const uid of [newId(), importedUidOf('ana@example.com')])
      expect(await mayUpload(uid)).toBe(true);
  });

  it('made straight in Auth uploads only with the server’s claim', async () => {
    const uid = `Zx${newId()}Qw3rTy`;
    expect(await mayUpload(uid, { email_verified: true })).toBe(false);
    expect(await mayUpload(uid, { [UPLOAD_CLAIM]: true })).toBe(true);
  });
});
