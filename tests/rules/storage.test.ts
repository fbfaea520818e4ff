import { randomUUID } from 'node:crypto';
import { uploadPath } from '@cobijo/domain/shared/files/stored-file';
import { MAX_UPLOAD_BYTES } from '@cobijo/domain/shared/files/uploads';
import { getBytes } from 'firebase/storage';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { actingAs, ACTORS, isAllowed, openEnvironment, whoCan, type Actor } from './environment';

const BYTES = new TextEncoder().encode('%PDF-1.7 %%EOF');
const LARGEST = Math.max(...Object.values(MAX_UPLOAD_BYTES));

// The project's id also names a bucket that no other test uses.
const environment = await openEnvironment('demo-storage-rules');
const buckets = new Map(ACTORS.map((actor) => [actor, actingAs(environment, actor).storage()]));
const file = (actor: Actor, path: string) => buckets.get(actor)!.ref(path);
const put = async (target: ReturnType<typeof file>, bytes = BYTES) => {
  await target.put(bytes);
};
const newUpload = () => uploadPath('owner', randomUUID());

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
  { folder: 'uploads/owner', creators: ['owner'] },
  { folder: 'uploads/admin', creators: ['admin'] },
  { folder: 'uploads/owner/nested-folder', creators: [] },
  { folder: 'uploads', creators: [] },
  { folder: 'declarations/owner', creators: [] },
  { folder: 'certificates/owner', creators: [] },
  { folder: 'receipts/owner', creators: [] },
  { folder: 'unknown/owner', creators: [] },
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
    const staff = environment.authenticatedContext('admin', { needsSecondFactor: true, firebase });
    return isAllowed(put(staff.storage().ref(uploadPath('admin', randomUUID()))));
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
    expect(await isAllowed(put(file('owner', uploadPath('owner', name))))).toBe(false);
  });
});
