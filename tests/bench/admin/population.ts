import { randomUUID } from 'node:crypto';
import { SampleClaim } from '@cobijo/dev/stage/claims';
import { Customer, review } from '@cobijo/dev/stage/customer';
import { requestRelative } from '@cobijo/dev/stage/family';
import { sampleEmail } from '@cobijo/dev/stage/sample-people';
import { addProducer, addStaff } from '@cobijo/dev/stage/staff';
import type { Stage } from '@cobijo/dev/stage/stage';
import { lastEndedMonth } from '@cobijo/domain/billing/accounting/open-months';
import { FIGURES_PATH } from '@cobijo/domain/business/figures/records';
import { addDays, addMonths, monthOf } from '@cobijo/domain/shared/calendar/days';
import { collections } from '@cobijo/domain/registry/collections';
import { WORK_KINDS } from '@cobijo/domain/registry/work';
import type { Stored } from '@cobijo/domain/shared/storage/stored';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { recordNotice } from '@cobijo/functions/features/billing/cards/notices';
import { toQuery } from '@cobijo/functions/platform/store';
import { recordsIn } from '../../support/records';
import { refundOf } from '../../support/requests';
import { giveProducerHistory } from './producer-pay';

/** More than any list shows at once, so that every screen is measured at its fullest. */
const QUEUE_LENGTH = 40;
const WRITES_PER_BATCH = 400;
const VETERAN_MONTHS = 26;

/** Two years of payments, several declarations, and an ending with a refund to work out. */
async function makeVeteran(stage: Stage) {
  const { today } = stage;
  const veteran = await Customer.declared(stage.on(addMonths(today, -VETERAN_MONTHS)));
  const about = { memberId: veteran.uid, note: 'Ejemplo' };
  for (let back = VETERAN_MONTHS; back >= 0; back--) {
    stage.on(addMonths(today, -back));
    await veteran.pay();
    if (back > 5) continue;
    await stage.call('system', 'requestDeclaration', about);
    await veteran.declare();
  }
  await stage.call('system', 'endTerm', { ...about, reason: 'renunciation', day: today });
  return veteran.uid;
}

/** One record that waits, for each kind of work that `makeOriginals` would otherwise lack. Gives a claim's id. */
async function makeWork(stage: Stage) {
  const { db } = stage.services;
  const { today } = stage;
  const claimant = await Customer.declared(stage.on(addMonths(today, -11)));
  await claimant.pay({ billing: 'annual' });
  stage.on(today);
  const stay = (weeksBack: number) =>
    SampleClaim.report(claimant, {
      eventOn: addDays(today, -7 * weeksBack - 5),
      dischargedOn: addDays(today, -7 * weeksBack),
    });
  const [paid, accepted, undecided] = [await stay(0), await stay(1), await stay(2)];
  await paid.accept();
  await paid.pay();
  await accepted.accept();
  // More than a claim's screen lists beside it.
  for (let back = 3; back < 8; back++) await (await stay(back)).reject();

  const asker = await Customer.covered(stage);
  await requestRelative(asker);
  await asker.call('makeRequest', { kind: 'deletion' });
  const leaver = await Customer.covered(stage);
  await leaver.call('makeRequest', { kind: 'withdrawal' });
  await addProducer(stage, { status: 'pending' });
  const agent = await addStaff(stage, ['support']);
  await stage.call(agent, 'changeEmail', {
    memberId: asker.uid,
    email: sampleEmail(),
    note: 'Ejemplo',
  });
  const alone = await asker.enrol();
  await alone.declare();
  await alone.pay();
  await alone.call('endCare', { carerId: asker.uid });
  await stage.call(agent, 'offerCarer', {
    memberId: alone.uid,
    email: sampleEmail(),
    note: 'Ejemplo',
  });
  await stage.call('system', 'addFollowUp', {
    ...{ requestId: randomUUID(), memberId: asker.uid, subject: 'Ejemplo', dueOn: stage.today },
    assigneeId: agent.uid,
  });

  // The claimant's payment is in a month that has ended and is not closed.
  await runNamedJob(stage.context('system'), 'closing');

  const at = new Date().toISOString();
  const [mail] = await recordsIn(stage, collections.mail);
  const [run] = await recordsIn(stage, collections.jobRuns);
  const notice = await recordNotice(stage.context('system'), 'payment', '1');
  const add = (collection: { path: string }, record: object) =>
    db.doc(`${collection.path}/sample`).set({ schemaVersion: 1, ...record, id: 'sample' });
  // A refund that Mercado Pago can return has no payout, and waits as a request.
  const { payoutId: _, ...task } = await refundOf(stage, leaver);
  await add(collections.requests, task);
  await add(collections.payouts, {
    ...(await paid.payout()),
    excess: { amount: 100, status: 'open' },
  });
  await add(collections.mail, { ...mail, status: 'failed' });
  await add(collections.jobRuns, { ...run, job: 'sample', failed: 1, isOpenFault: true });
  await add(collections.notices, { ...notice, due: null });
  await add(collections.addressFlags, {
    ...{ owner: 'member', email: asker.email, cause: 'bounce' },
    ...{ since: at, fixedAt: null },
  });
  await add(collections.certificateUploads, {
    ...{ month: stage.today.slice(0, 7), fileName: 'ejemplo.pdf', uploadedAt: at },
    ...{ status: 'waiting', cause: 'nobody', candidates: [] },
  });
  return undecided.id;
}

/** Makes one record of each kind with the real operations. The rest are copies, written in bulk. */
export async function makeOriginals(stage: Stage) {
  const { db } = stage.services;
  const veteranId = await makeVeteran(stage);
  const producer = await addProducer(stage);
  await giveProducerHistory(stage, producer.uid);
  const covered = await Customer.declared(stage, {
    firstName: 'María',
    lastName: 'González',
    producerDni: producer.dni,
  });
  // Reported before the CUIL is taken, and so held once approved.
  const clashing = await Customer.declared(stage, { cuil: covered.registration.cuil });
  const clashingId = await clashing.report(await clashing.order());
  await covered.pay();
  await review(stage, clashingId, 'aprobada');
  await covered.report(await covered.order());
  await runNamedJob(stage.context('system'), 'certificates');
  const claimId = await makeWork(stage);

  const first = async (collection, fields = {}) => ({
    path: collection.path,
    record: (await recordsIn<object>(stage, collection, fields))[0]!,
  });
  const ofCovered = { memberId: covered.uid };
  const perMember = [
    await first(collections.members, { id: covered.uid }),
    await first(collections.ledger, ofCovered),
    await first(collections.transfers, { ...ofCovered, status: 'aprobada' }),
    await first(collections.audit, { ...ofCovered, action: 'transfer-reviewed' }),
    await first(collections.claims, { status: 'paid' }),
    await first(collections.payouts, { status: 'paid' }),
    await first(collections.journal, ofCovered),
  ];

  async function write(copies: { path: string; record }[]) {
    for (let at = 0; at < copies.length; at += WRITES_PER_BATCH) {
      const batch = db.batch();
      for (const { path, record } of copies.slice(at, at + WRITES_PER_BATCH))
        batch.set(db.collection(path).doc(record.id), record);
      await batch.commit();
    }
  }

  async function growTo(size: number) {
    const present = (await db.collection(collections.members.path).count().get()).data().count;
    const ids = Array.from({ length: size - present }, () => randomUUID());
    const at = new Date().toISOString();
    await write(
      ids.flatMap((id, index) =>
        perMember.map(({ path, record }) => ({
          path,
          record: {
            ...record,
            id,
            ...('memberId' in record && { memberId: id }),
            // The newest entries then have a different member and actor each, which costs most to name.
            ...('actorId' in record && { at, actorId: ids[(index + 1) % ids.length] }),
          },
        })),
      ),
    );
  }

  const queueIds = Array.from({ length: QUEUE_LENGTH }, (_, index) => `queued-${index}`);

  /** Fills the accounting screen's lists, this month and last, and counts the charts' figures. */
  async function fillBooks() {
    const entry = await first(collections.journal, ofCovered);
    const sums = await first(collections.producerTotals, { producerId: producer.uid });
    const copies = [monthOf(stage.today), lastEndedMonth(stage.today)].flatMap((month) =>
      queueIds.flatMap((id) => [
        { ...entry, record: { ...entry.record, id: `${month}-${id}`, month } },
        { ...sums, record: { ...sums.record, id: `${month}-${id}`, month, producerId: id } },
      ]),
    );
    await write(copies);
    await db.doc(FIGURES_PATH).delete();
    const { failed } = await runNamedJob(stage.context('system'), 'figures');
    if (failed > 0) throw new Error('The figures could not be counted');
  }

  /** Gives every kind of work a backlog, each about another member. Names the kinds that it cannot. */
  async function fillQueues() {
    const members = await db.collection(collections.members.path).limit(QUEUE_LENGTH).get();
    const lacking: string[] = [];
    for (const [kind, { waiting, workOf }] of Object.entries(WORK_KINDS)) {
      const { docs } = await toQuery(db, waiting).get();
      const record = docs.map((doc) => doc.data() as Stored).find(workOf);
      if (!record) lacking.push(kind);
      const copies = queueIds.map((id, index) => ({
        path: waiting.from.path,
        record: {
          ...record,
          id: `${id}-${kind}`,
          ...(record && 'memberId' in record && { memberId: members.docs[index]!.id }),
          ...(record && 'code' in record && { code: `${id}-${kind}` }),
          // A job has one open fault at a time.
          ...(kind === 'job' && { job: id }),
        },
      }));
      if (record) await write(copies);
    }
    const { failed } = await runNamedJob(stage.context('system'), 'work');
    if (failed > 0) throw new Error('The queue could not be filled');
    return lacking;
  }

  /** So that the next transfer to be reported is on the first page. */
  async function emptyTransferQueue() {
    await Promise.all(
      queueIds.map((id) => db.doc(collections.transfers.doc(`${id}-transfer`)).delete()),
    );
  }

  const requestCode = (await recordsIn(stage, collections.requests))[0]!.code;
  return {
    growTo,
    fillBooks,
    fillQueues,
    emptyTransferQueue,
    veteranId,
    producerId: producer.uid,
    requestCode,
    claimId,
  };
}
