import {
  answersNoThroughout,
  NO_SIGNER,
  signatureProblem,
  type SignedForm,
} from '@cobijo/domain/cover/declarations/answers';
import { DECLARATION_FORM } from '@cobijo/domain/cover/declarations/declaration-form';
import { signerOf } from '@cobijo/domain/cover/declarations/signer';
import { isSameIdentity } from '@cobijo/domain/people/members/identity';
import type { Member } from '@cobijo/domain/people/members/records';
import type { RelativeDetails } from '@cobijo/domain/people/members/relative';
import { collections } from '@cobijo/domain/registry/collections';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import type { StoredFile } from '@cobijo/domain/shared/files/stored-file';
import { invalidField, Refusal } from '@cobijo/domain/shared/refusal';
import { loadCaller } from '../../../core/stores/member-store';
import { loginIdOf, uidOf } from '../../../platform/access';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import {
  acceptUpload,
  discardIfRefused,
  missingUpload,
} from '../../../platform/files/accept-upload';
import { deleteFile, writeFile } from '../../../platform/files/bucket';
import { sha256 } from '../../../platform/random';
import { limitRate } from '../../../platform/rate-limit';
import { read, stored } from '../../../platform/store';
import { declarationProblem, ownerProblem } from './declaration-problem';

interface Incoming {
  id: string;
  /** Answered on screen. Null for a PDF that was uploaded under `id`. */
  form: SignedForm | null;
  /** Whom it is about, if not the holder. */
  relative?: RelativeDetails;
  /** Refuses a member who may not hand it in. */
  check: (member: Member) => void;
  /** Does what the declaration was for, in the transaction that records it. */
  apply: (change: Change, member: Member) => Promise<void>;
}

type Recorder = (file: StoredFile | null) => Promise<void>;

/** The caller, or null if this declaration is on record already. */
async function admittedCaller(change: Change, { id, check }: Incoming): Promise<Member | null> {
  const member = await loadCaller(change);
  if (await change.get(collections.declarations(member.id).doc(id))) return null;
  if (!member.healthConsent) {
    throw new Refusal(
      'forbidden',
      'Antes necesitamos su consentimiento para tratar sus datos de salud.',
    );
  }
  check(member);
  return member;
}

/** The PDF takes a moment to make or read, in which another tab could change who the holder is. */
function checkStillTheSame(signer: Member | null, member: Member): void {
  if (!signer || isSameIdentity(signer, member)) return;
  throw new Refusal(
    'conflict',
    'Sus datos cambiaron mientras enviaba la declaración. Revíselos y vuelva a enviarla.',
  );
}

function checkSignature(form: SignedForm, holder: Member, carer: Member | null): void {
  if (form.formVersion !== DECLARATION_FORM.version) {
    throw new Refusal(
      'conflict',
      'El formulario cambió mientras lo completaba. Recargue la página y responda el nuevo.',
    );
  }
  const { signedAs, signature } = form;
  if (carer && !signedAs) throw invalidField('signedAs', NO_SIGNER);
  const problem = signatureProblem(signature, signerOf({ holder, carer, signedAs }));
  if (problem) throw invalidField('signature', problem);
}

async function acceptSigned(
  context: Context,
  holder: Member,
  { id, form, relative }: Incoming & { form: SignedForm },
  record: Recorder,
): Promise<void> {
  const carer = context.holderId
    ? await read(context, collections.members.doc(loginIdOf(context)))
    : null;
  checkSignature(form, holder, carer);
  const { renderSignedDeclaration } = await import('./render-signed-declaration');
  const signing = { id, day: context.today, at: context.now().toISOString() };
  const bytes = await renderSignedDeclaration({ form, holder, carer, relative, signing });
  const file = { contentType: 'application/pdf', size: bytes.length, sha256: sha256(bytes) };
  const path = storagePaths.declaration(holder.id, file.sha256);
  await writeFile(context, path, bytes, file.contentType);
  try {
    await record(file);
  } finally {
    // A refusal, or a repeat that got there first, must leave no stray copy of the answers.
    const kept = await read(context, collections.declarations(holder.id).doc(id));
    if (kept?.sha256 !== file.sha256) await deleteFile(context, path);
  }
}

export function createDeclaration(
  change: Change,
  member: Member,
  { id, person, form }: { id: string; person: string; form?: SignedForm | null },
  file: StoredFile,
): void {
  change.create(collections.declarations(member.id), {
    ...stored(id),
    ...file,
    person,
    formVersion: DECLARATION_FORM.version,
    declaredOn: change.today,
    declaredAt: change.at,
    ...(change.context.holderId && {
      byCarer: { id: loginIdOf(change.context), signedAs: form?.signedAs ?? 'holder' },
    }),
    ...(form && answersNoThroughout(form) && { isAllNo: true }),
  });
}

/** The one path of a declaration, whether uploaded or signed on screen, and whomever it is about. */
export async function receiveDeclaration(context: Context, incoming: Incoming): Promise<void> {
  const { id, form, relative, apply } = incoming;
  await limitRate(context, 'declarationsByUser', uidOf(context));
  // Asked first as well, so that health data which will be refused is not copied.
  const asking = transact(context, (change) => admittedCaller(change, incoming));
  const record: Recorder = (file) =>
    transact(context, async (change) => {
      const member = await admittedCaller(change, incoming);
      if (!member) return;
      if (!file) throw missingUpload('declaration');
      checkStillTheSame(await asking, member);
      createDeclaration(change, member, { id, person: relative ? id : 'holder', form }, file);
      await apply(change, member);
    });

  if (form) {
    const signer = await asking;
    if (signer) await acceptSigned(context, signer, { ...incoming, form }, record);
  } else {
    const holder = await discardIfRefused(context, id, asking);
    // The holder signs a relative's declaration, so either number makes it theirs.
    const ownCuils = [holder, relative].flatMap((person) => person?.cuil ?? []);
    const problemOf = async (bytes: Uint8Array) =>
      (await declarationProblem(bytes)) ?? ownerProblem(bytes, ownCuils);
    await acceptUpload(context, 'declaration', id, record, problemOf);
  }
}
