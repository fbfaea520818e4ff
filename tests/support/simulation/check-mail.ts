import { ok } from 'node:assert';
import { collections } from '@cobijo/domain/registry/collections';
import { arrivedMail } from '../mail';
import { recordsIn } from '../records';
import { isRunning } from './check-cover';
import { standing } from './office-money';
import { ledgerOf, type World } from './world';

/** Once the outbox has had its chance: no e-mail is lost, and none repeats without a cause. */
export async function checkMail(world: World): Promise<void> {
  const { sandbox, model, buyers } = world;
  const inbox = await arrivedMail('', sandbox.url);
  const outbox = await recordsIn(sandbox.stage, collections.mail);

  for (const { id, status } of outbox)
    ok(status === 'sent' || status === 'skipped', `E-mail lost: ${id} is still ${status}`);
  const sent = outbox.filter(({ status }) => status === 'sent');
  for (const address of new Set(sent.map(({ to }) => to))) {
    const countIn = (messages: { to: string }[]) =>
      messages.filter(({ to }) => to === address).length;
    ok(countIn(inbox) >= countIn(sent), `E-mail lost: one to ${address} is marked sent`);
  }
  const repeats = inbox.length - sent.length;
  ok(repeats <= model.repeatsAllowed, `${repeats} e-mails arrived twice`);

  for (const buyer of buyers) {
    const own = inbox.filter(({ to }) => to === buyer.customer.email);
    for (const entry of standing(ledgerOf(world, buyer))) {
      const { id } = entry;
      // A corrected day needs no second receipt.
      const ids = [
        entry.collectedBy?.receiptNumber ?? id,
        ...('correctedFrom' in entry ? (entry.corrects ?? []) : []),
      ];
      const hasReceipt = own.some(({ text }) =>
        text.split(/\s/).some((word) => ids.includes(word)),
      );
      ok(hasReceipt, `E-mail lost: ${buyer.name} has no receipt for ${id}`);
    }
    const isWelcomed = own.some(({ subject }) => subject.includes('bienvenida'));
    ok(isWelcomed || !isRunning(world, buyer), `E-mail lost: ${buyer.name} had no welcome`);
  }
}
