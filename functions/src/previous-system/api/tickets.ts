import { canDeclare } from '@cobijo/domain/billing/orders/purchase';
import { collections } from '@cobijo/domain/registry/collections';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import { ownerProblem } from '../../features/cover/declarations/declaration-problem';
import { createDeclaration } from '../../features/cover/declarations/receive-declaration';
import { applyHolderDeclaration } from '../../features/cover/declarations/submit-declaration';
import { deleteFile, readFile, writeFile } from '../../platform/files/bucket';
import { UPLOAD_DAYS } from '../../platform/files/clean-up';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import { loadCaller } from '../../core/stores/member-store';
import { uidOf } from '../../platform/access';
import { transact, type Change } from '../../platform/change';
import type { Context } from '../../platform/context';
import { newId, sha256 } from '../../platform/random';
import { DAY_MS, ifAlive, newSecret, shortLived } from './short-lived';

/** Shaped like an address, which old clients expect. Nothing is served there. */
const TICKET_PATH = '/files/tickets/';

const NO_SUCH_UPLOAD = 'La declaración jurada venció o ya se usó. Vuelva a subirla.';
const ALREADY_ISSUED = 'Su póliza ya se emitió con la declaración anterior, que se mantiene.';

/** All that a member's own record says of their declaration: a page that asks them to sign in. */
export const declarationLinkOf = ({ siteUrl }: Context) => siteUrl + siteRoutes.account;

/** Keeps a declaration that is nobody's yet, and gives the ticket that claims it. */
export async function issueTicket(context: Context, bytes: Uint8Array): Promise<string> {
  const secret = newSecret();
  const id = sha256(secret);
  const file = { contentType: 'application/pdf', size: bytes.length, sha256: sha256(bytes) };
  await writeFile(context, storagePaths.unclaimed(id), bytes, file.contentType);
  await transact(context, (change) => {
    const life = shortLived(context, id, UPLOAD_DAYS * DAY_MS);
    change.create(collections.legacyUploads, { ...life, file, claimedBy: null });
    return Promise.resolve();
  });
  return context.siteUrl + TICKET_PATH + secret;
}

/** The upload with its claimant, or else what to tell them: nothing if it is already theirs. */
async function loadClaim(change: Change, id: string) {
  const member = await loadCaller(change);
  const upload = ifAlive(change.context, await change.get(collections.legacyUploads.doc(id)));
  if (upload?.claimedBy === member.id) return { note: null };
  if (!upload || upload.claimedBy) return { note: NO_SUCH_UPLOAD };
  return canDeclare(member, change.today) ? { member, upload } : { note: ALREADY_ISSUED };
}

/**
 * Makes a ticket's file the caller's declaration. It gives a note instead of refusing, because the
 * old client gets here after its buyer has paid, and asks for a missing declaration by itself.
 */
export async function claimDeclaration(context: Context, sent?: string): Promise<string | null> {
  // Old clients also send back the link that `login` gave them.
  if (!sent || sent === declarationLinkOf(context)) return null;
  const id = sha256(sent.split(TICKET_PATH)[1] ?? sent);
  // Asked first as well, so that health data which will be refused is not copied.
  const asked = await transact(context, (change) => loadClaim(change, id));
  if (!asked.upload) return asked.note;
  const { file } = asked.upload;
  const bytes = await readFile(context, storagePaths.unclaimed(id));
  const notTheirs = bytes && (await ownerProblem(bytes, [asked.member.cuil]));
  if (notTheirs) return notTheirs;
  if (bytes)
    await writeFile(
      context,
      storagePaths.declaration(uidOf(context), file.sha256),
      bytes,
      file.contentType,
    );

  const note = await transact(context, async (change) => {
    const claim = await loadClaim(change, id);
    if (!claim.upload) return claim.note;
    if (!bytes) return NO_SUCH_UPLOAD;
    change.set(collections.legacyUploads, { ...claim.upload, claimedBy: claim.member.id });
    const declarationId = newId();
    createDeclaration(change, claim.member, { id: declarationId, person: 'holder' }, file);
    await applyHolderDeclaration(change, claim.member, declarationId);
    return null;
  });
  if (!note) await deleteFile(context, storagePaths.unclaimed(id));
  return note;
}
