// Plays cells of the table on the emulators.
import { appendFileSync } from 'node:fs';
import { stateOn } from '@cobijo/domain/membership/standing';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { read } from '@cobijo/functions/platform/store';
import { expect } from 'vitest';
import { privateSandbox, type InboxMessage, type PrivateSandbox } from '../sandbox';
import { ACTIONS, type Action, type ActionName, type Result } from './actions';
import { memberWhoIs, type Situation, type SituationName } from './situations';
import { cellOf, TABLE_DAY } from './table';

export type Crossing = readonly [SituationName, ActionName];

export const openWorld = () => privateSandbox(TABLE_DAY);

const addressOf = (name: SituationName, action: ActionName) =>
  `${name}.${action}@example.com`.toLowerCase();

/** Makes the members, then acts on each. An action with a `forAll` needs a world to itself. */
export async function play(world: PrivateSandbox, crossings: readonly Crossing[]) {
  const situations: Situation[] = [];
  for (const [name, action] of crossings)
    situations.push(await memberWhoIs(name, world.stage, { email: addressOf(name, action) }));
  const before = (await world.inbox()).length;

  const actions = crossings.map(([, name]): Action => ACTIONS[name]);
  for (const { forAll } of new Set(actions)) await forAll?.(world);
  const results: (Result & { refusal?: string })[] = [];
  for (const [index, { forEach }] of actions.entries())
    results.push(await forEach(situations[index]!, world).catch(asResult));
  // A card refund and the end of a debit are finished by jobs.
  await world.moveTo();
  const mail = (await world.inbox()).slice(before);
  saveMail(mail);

  return async function checkCell(...crossing: Crossing) {
    const index = crossings.findIndex((each) => each.join() === crossing.join());
    const { customer, carer } = situations[index]!;
    const { refusal, mail: subjects = [], says = [], ...facts } = cellOf(...crossing);
    const member = await read(world.stage.services, collections.members.doc(customer.uid));
    const received = mail.filter(({ to }) => to === addressOf(...crossing));
    const beginnings = (prefix = '') =>
      subjects.toSorted().map((start) => expect.stringMatching(`^${prefix}${start}`));

    expect({
      ...results[index],
      state: member ? stateOn(member.membership, world.stage.today) : 'erased',
      lastDay: member?.membership.covered.at(-1)?.through ?? null,
      mail: subjectsOf(received),
      carerMail: carer && subjectsOf(mail.filter(({ to }) => to === carer.email)),
    }).toEqual({
      ...facts,
      refusal: refusal && expect.stringContaining(refusal),
      mail: beginnings(),
      carerMail: carer && beginnings('Póliza de Marta: '),
    });
    const text = received.map((each) => each.text).join('\n');
    for (const words of says) expect(text).toContain(words);
  };
}

const subjectsOf = (mail: InboxMessage[]) => mail.map(({ subject }) => subject).sort();

function asResult(error: unknown) {
  if (error instanceof Refusal) return { refusal: error.message };
  throw error;
}

/** Adds the messages to the file that `COBIJO_MAIL_FILE` names, for a person to read. */
export function saveMail(mail: InboxMessage[]) {
  const file = process.env.COBIJO_MAIL_FILE;
  const texts = mail.map(({ to, subject, text }) => `=== ${to}: ${subject}\n${text}\n`);
  if (file) appendFileSync(file, texts.join(''));
}
