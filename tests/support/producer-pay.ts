import { Customer } from '@cobijo/dev/stage/customer';
import { addProducer } from '@cobijo/dev/stage/staff';
import type { Stage } from '@cobijo/dev/stage/stage';
import { payoutIdOf } from '@cobijo/domain/billing/payouts/records';
import { payoutSourceOf } from '@cobijo/domain/producers/pay/statement';
import { collections } from '@cobijo/domain/registry/collections';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { writeLetter } from '@cobijo/functions/entry/mail/write-letter';
import type { Caller } from '@cobijo/functions/platform/context';
import { verifyBooks } from '@cobijo/functions/verify/verify-books';
import { textOfPdf } from './files';
import { recordsIn } from './records';

const plain = (text: string) => text.replaceAll('\u00a0', ' ');

/** A producer at 10 %, with short ways to their clients and records. */
export async function producerWithBooks(stage: Stage) {
  const producer = await addProducer(stage);
  const { id, dni } = producer;
  const payoutId = (statementId: string) => payoutIdOf(payoutSourceOf(id, statementId));
  return {
    ...producer,
    payoutId,
    buyer: () =>
      Customer.declared(stage, { producerDni: dni, planId: 'esencial', billing: 'monthly' }),
    client: () => Customer.covered(stage, { producerDni: dni }),
    balance: () => stage.get(collections.producerBalances.doc(id)),
    statement: (month: string) => stage.get(collections.producerStatements(id).doc(month)),
    payout: (statementId: string) => stage.get(collections.payouts.doc(payoutId(statementId))),
    suspend: () =>
      stage.call('system', 'suspendProducer', { producerId: id, revision: 1, note: 'De ejemplo' }),
  };
}

/** What each queued e-mail of a template would now say to an address. */
export async function lettersOf(stage: Stage, to: string, template: string) {
  const queued = await recordsIn(stage, collections.mail, { to, 'content.template': template });
  const letters = await Promise.all(
    queued.map((mail) => writeLetter(stage.context('system'), mail)),
  );
  return letters.filter((letter) => letter !== null).map((letter) => plain(JSON.stringify(letter)));
}

export async function pdfAt(stage: Stage, caller: Caller, route: string) {
  const { bytes } = await findDownload(stage.context(caller), route);
  return plain(await textOfPdf(bytes)).replaceAll(/\s+/g, ' ');
}

export const findingsOf = async (stage: Stage) =>
  (await verifyBooks(stage.context('system'))).findings;
