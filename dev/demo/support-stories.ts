// Sample data: every call is invented.
import { randomUUID } from 'node:crypto';
import { addDays } from '@cobijo/domain/shared/calendar/days';
import { Stage } from '../stage/stage';
import { findMember } from './find-member';

const CALLS = [
  {
    mailbox: 'paula.oconnor',
    text: 'Ejemplo: llamó por la cuota vencida. Cobra esta semana y va a transferir.',
    subject: 'Preguntarle si pudo transferir',
    dueInDays: 0,
  },
  {
    mailbox: 'leandro.figueroa',
    text: 'Ejemplo: dice que transfirió desde la cuenta de su hermano. Va a buscar el comprobante.',
    subject: 'Pedirle el comprobante',
    dueInDays: 2,
  },
];

/** Yesterday's calls, each with a note on the member's file and a promise to call back. */
export async function playSupport({ services, today }: Stage, support: { uid: string }) {
  const yesterday = new Stage(services, addDays(today, -1));
  for (const { mailbox, text, subject, dueInDays } of CALLS) {
    const { uid: memberId } = await findMember(services, mailbox);
    const note = { requestId: randomUUID(), memberId, kind: 'call-in', text };
    await yesterday.call(support, 'addNote', note);
    await yesterday.call(support, 'addFollowUp', {
      requestId: randomUUID(),
      memberId,
      subject,
      assigneeId: support.uid,
      dueOn: addDays(today, dueInDays),
    });
  }
}
