import { randomUUID } from 'node:crypto';
import { Customer } from '@cobijo/dev/stage/customer';
import { addProducer } from '@cobijo/dev/stage/staff';
import type { Stage } from '@cobijo/dev/stage/stage';
import { addMonths } from '@cobijo/domain/shared/calendar/days';
import { collections } from '@cobijo/domain/registry/collections';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { recordsIn } from '../../support/records';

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

/** Makes one record of each kind with the real operations. The rest are copies, written in bulk. */
export async function makeOriginals(stage: Stage) {
  const { db } = stage.services;
  const veteranId = await makeVeteran(stage);
  const producer = await addProducer(stage);
  const covered = await Customer.covered(stage, {
    firstName: 'María',
    lastName: 'González',
    producerDni: producer.dni,
  });
  const clashing = await Customer.covered(stage, { cuil: covered.registration.cuil });
  await clashing.report(await clashing.order());
  await runNamedJob(stage.context('system'), 'certificates');

  const first = async (collection, fields = {}) => ({
    path: collection.path,
    record: (await recordsIn<object>(stage, collection, fields))[0]!,
  });
  const ofCovered = { memberId: covered.uid };
  const perMember = [
    await first(collections.members, { id: covered.uid }),
    await first(collections.ledger, ofCovered),
    await first(collections.transfers, ofCovered),
    await first(collections.audit, { ...ofCovered, action: 'transfer-reviewed' }),
  ];
  const pending = await first(collections.transfers, { status: 'pendiente' });
  const mail = await first(collections.mail);
  const queues = [
    pending,
    { ...mail, record: { ...mail.record, status: 'failed' } },
    await first(collections.heldPayments),
    await first(collections.producers),
    await first(collections.jobRuns),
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
  const fillQueues = () =>
    write(
      queues.flatMap(({ path, record }) =>
        queueIds.map((id) => ({ path, record: { ...record, id } })),
      ),
    );

  /** So that the next transfer to be reported is on the first page. */
  async function emptyTransferQueue() {
    await Promise.all(queueIds.map((id) => db.doc(collections.transfers.doc(id)).delete()));
  }

  return { growTo, fillQueues, emptyTransferQueue, veteranId };
}
