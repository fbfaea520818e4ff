import { collections } from '@cobijo/domain/registry/collections';
import { PAGE_SIZE, RECORDS_AT_ONCE } from '@cobijo/functions/platform/jobs/run-job';
import type { Context } from '@cobijo/functions/platform/context';
import { read } from '@cobijo/functions/platform/store';
import { memberIds } from './member-ids';

/**
 * The floor for the certificate job: for each member, one transaction that reads its three documents
 * in one round trip and writes its four. It queries nothing and decides nothing. Its certificate and
 * e-mail are copies under ids of their own, so that the job's are left to the job.
 */
export async function prepareBareTransactions(context: Context, size: number) {
  const { db } = context;
  const ids = memberIds(size);
  const sampleId = ids.at(-1) ?? '';
  const sample = await read(context, collections.members.doc(sampleId));
  const insured = collections.insured(sample?.producer?.id ?? '');
  const row = await read(context, insured.doc(sampleId));
  const certificate = await read(context, collections.certificates(sampleId).doc('2037-02'));
  const mail = (await db.collection(collections.mail.path).limit(1).get()).docs[0]?.data();
  if (!row || !certificate || !mail) throw new Error('There are no documents to copy');

  const transactOn = (id: string) =>
    db.runTransaction(async (transaction) => {
      const memberDoc = db.doc(collections.members.doc(id));
      const certificateDoc = db.doc(collections.certificates(id).doc('bare'));
      const mailDoc = db.doc(collections.mail.doc(`bare-${id}`));
      const [member] = await transaction.getAll(memberDoc, certificateDoc, mailDoc);
      transaction
        .set(certificateDoc, certificate)
        .create(mailDoc, mail)
        .set(memberDoc, { ...member?.data(), city: 'Salta' })
        .set(db.doc(insured.doc(id)), { ...row, id });
    });

  return async (beforePage: () => Promise<void>) => {
    while (ids.length > 0) {
      await beforePage();
      const page = ids.splice(0, PAGE_SIZE).values();
      const work = async () => {
        for (const id of page) await transactOn(id);
      };
      await Promise.all(Array.from({ length: RECORDS_AT_ONCE }, work));
    }
    return { done: size, failed: 0 };
  };
}
