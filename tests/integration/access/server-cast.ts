import { appointCarer } from '@cobijo/dev/stage/carers';
import { randomUUID } from 'node:crypto';
import { SampleClaim } from '@cobijo/dev/stage/claims';
import { Customer, review } from '@cobijo/dev/stage/customer';
import { SampleReview } from '@cobijo/dev/stage/entry-review';
import { allowCash, takeCash } from '@cobijo/dev/stage/producer-pay';
import { fileBatch, giveRefundAccount } from '@cobijo/dev/stage/payouts';
import { addProducer, addStaff } from '@cobijo/dev/stage/staff';
import { Stage } from '@cobijo/dev/stage/stage';
import { uploadPath } from '@cobijo/domain/shared/files/stored-file';
import { transact } from '@cobijo/functions/platform/change';
import { contextFor, type Context } from '@cobijo/functions/platform/context';
import { writeFile } from '@cobijo/functions/platform/files/bucket';
import { issueToken, signatureOf, tokenIdOf } from '@cobijo/functions/previous-system/api/tokens';
import { PNG } from '../../support/files';
import { insurerPdf } from '../../support/insurer-pdf';
import { refundOf } from '../../support/requests';
import { CARERS } from './actors';

/** Every actor's context and legacy token, and the id of each record that a download names. */
export async function castOn(stage: Stage) {
  const [owner, treasury, support, medical, producer, stranger] = await Promise.all([
    addStaff(stage, ['owner']),
    addStaff(stage, ['treasury']),
    addStaff(stage, ['support']),
    addStaff(stage, ['medical']),
    addProducer(new Stage(stage.services, '2026-12-15')),
    Customer.register(stage),
  ]);
  const member = await Customer.declared(stage, { producerDni: producer.dni });
  const receiptUploadId = await member.upload(PNG);
  const transferId = await member.report(await member.order(), { receiptUploadId });
  await review(stage, transferId, 'aprobada');
  const uploadId = randomUUID();
  const path = uploadPath(owner.uid, uploadId);
  await writeFile(stage.context('system'), path, await insurerPdf(['Uno']), 'application/pdf');
  const fileName = `${(await member.member()).cuil}.pdf`;
  await stage.call(owner, 'uploadCertificate', { uploadId, fileName, month: '2027-01' });

  await allowCash(stage, producer, '100.000');
  await takeCash(stage, producer, member.uid);
  await stage.call('system', 'closeMonth', { month: '2026-12' });

  const [carer, removed, other] = await Promise.all(CARERS.map(() => Customer.carer(stage)));
  await appointCarer(member, removed!);
  await stage.call(support, 'removeCarer', {
    memberId: member.uid,
    carerId: removed!.uid,
    note: 'Lo pidió',
  });
  await appointCarer(member, carer!);
  await other!.enrol();

  const contexts: Record<string, Context> = { visitor: stage.context('visitor') };
  const tokens: Record<string, string> = {};
  const carers = { carer: carer!, 'removed-carer': removed!, 'other-carer': other! };
  const people = { owner, treasury, support, medical, member, stranger, producer, ...carers };
  for (const [actor, { uid }] of Object.entries(people)) {
    // As a real call arrives, with the role already read.
    const arrived = await contextFor(stage.services, { uid, signedInAt: Date.now() / 1000 + 1 });
    contexts[actor] = { ...arrived, today: stage.today };
    const user = await stage.services.auth.getUser(uid);
    tokens[actor] = await transact(stage.context('system'), (change) =>
      Promise.resolve(issueToken(change, user)),
    );
  }
  const { ledgerIds, declaration, insurerCertificates } = await member.member();
  const claim = await SampleClaim.report(member);
  const entry = new SampleReview(member);
  await entry.decide('ask-evidence', 'Un informe');
  await entry.attach(PNG);
  const { notes } = await stage.call(medical, 'readEntryReview', { reviewId: entry.id });
  const leaver = await Customer.covered(stage);
  await leaver.call('makeRequest', { kind: 'withdrawal' });
  const payoutId = (await refundOf(stage, leaver)).payoutId!;
  await giveRefundAccount(leaver, payoutId);
  const ids: Record<string, string> = {
    BATCH: (await fileBatch(stage, [{ id: payoutId }])).batchId,
    EVIDENCE: notes.find(({ file }) => file)!.id,
    CLAIM: claim.id,
    CLAIM_DOCUMENT: await claim.addDocument('other', PNG),
    MEMBER: member.uid,
    PRODUCER: producer.uid,
    TRANSFER: transferId,
    PAYMENT: ledgerIds[0]!,
    DECLARATION: declaration!.id,
    UPLOAD: Object.values(insurerCertificates!)[0]!,
    TOKEN: tokenIdOf(tokens.member!),
    SIGNATURE: signatureOf(tokens.member!),
  };
  return { contexts, tokens, ids };
}
