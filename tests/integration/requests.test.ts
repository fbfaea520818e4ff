import { Customer, review } from '@cobijo/dev/stage/customer';
import { sampleCuil, sampleEmail } from '@cobijo/dev/stage/sample-people';
import { pesos } from '@cobijo/domain/shared/money';
import { collections } from '@cobijo/domain/registry/collections';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { RATE_LIMITS } from '@cobijo/functions/platform/rate-limit';
import { runOperation } from '@cobijo/functions/entry/run-operation';
import { beforeEach, describe, expect, test } from 'vitest';
import { recordsIn } from '../support/records';
import {
  lettersTo,
  refundOf,
  requestWithCode,
  settleRefund,
  tokenMailedTo,
} from '../support/requests';
import { privateStage } from '../support/stages';

const stage = privateStage();
const note = 'Hablé con la titular';
const ask = (kind: string, email: string, cuil = '') =>
  stage.call('visitor', 'requestEnding', { kind, email, cuil });
const answer = (token: string, given = 'confirm') =>
  stage.call('visitor', 'answerRequestLink', { token, answer: given });
const endingOf = async (customer: Customer) => (await customer.member()).terms.at(-1)?.ending;
const subjectsTo = async (to: string) => (await lettersTo(stage, to)).map(({ subject }) => subject);

beforeEach(() => {
  stage.on('2027-05-15');
});

describe('a stranger who knows a member’s e-mail and CUIL', async () => {
  const ana = await Customer.covered(stage.on('2027-05-15'));
  const stranger = await Customer.register(stage);
  const { cuil } = ana.registration;

  test.each(['cancellation', 'withdrawal'])(
    'can neither make a %s nor learn anything',
    async (kind) => {
      const before = await ana.member();
      const answers = [
        await ask(kind, ana.email, cuil),
        await ask(kind, sampleEmail(), sampleCuil()),
      ];
      expect(answers).toEqual(Array(2).fill({ code: expect.stringMatching(/^SOL-\w{4}-\w{4}$/) }));

      const { id, code } = await requestWithCode(stage, answers[0]!.code);
      const real = await tokenMailedTo(stage, ana.email);
      for (const token of [
        '',
        code,
        id,
        `${id}.${code}`,
        `${id}.${'a'.repeat(43)}`,
        real.slice(0, -1),
      ]) {
        expect(await stage.call('visitor', 'readRequestLink', { token })).toBeNull();
        expect(await answer(token)).toBeNull();
      }
      for (const requestId of [id, 'nothing']) {
        const input = { requestId, answer: 'confirm', note };
        await expect(stranger.call('answerOwnRequest', input)).rejects.toThrow('No encontramos');
        await expect(stranger.call('applyRequest', input)).rejects.toMatchObject({
          code: 'forbidden',
        });
      }
      expect(await ana.member()).toEqual(before);

      // Nor does asking again tell that someone has answered.
      await answer(real, 'discard');
      expect(await ask(kind, ana.email, cuil)).toEqual({ code });
    },
  );

  test('reads the same in their own mailbox whether or not the CUIL is a member’s', async () => {
    async function letterAfter(typedCuil: string) {
      const email = sampleEmail();
      const { code } = await ask('cancellation', email, typedCuil);
      return JSON.stringify(await lettersTo(stage, email)).replace(code, '');
    }
    const aboutMember = await letterAfter(cuil);
    expect(aboutMember).toBe(await letterAfter(sampleCuil()));
    expect(aboutMember).toContain('Recibimos su solicitud');
    expect(aboutMember).not.toContain('oobCode');

    const { code } = await ask('cancellation', stranger.email, cuil);
    expect((await requestWithCode(stage, code)).memberId).toBe(stranger.uid);
  });

  test('finds the same in an account that they then open with the address', async () => {
    for (const typedCuil of [cuil, sampleCuil()]) {
      const email = sampleEmail();
      const { code } = await ask('cancellation', email, typedCuil);
      const { uid } = await Customer.register(stage, { email });
      expect(await ask('cancellation', email)).toEqual({ code });
      expect((await requestWithCode(stage, code)).memberId).toBe(uid);
    }
  });

  test('cannot fill the member’s mailbox, and is stopped by a limit that spares the member', async () => {
    stage.on('2027-05-16');
    const mail = () => recordsIn(stage, collections.mail, { to: ana.email });
    const before = (await mail()).length;
    const context = stage.context('visitor', { now: () => new Date(0) });
    const send = (email: string) =>
      runOperation(context, 'requestEnding', { kind: 'cancellation', email, cuil });
    for (let call = 0; call < RATE_LIMITS.requestsByAddress; call++)
      await send(call < 3 ? sampleEmail() : ana.email);
    await expect(send(ana.email)).rejects.toMatchObject({ code: 'too-frequent' });
    await expect(ask('cancellation', ana.email)).resolves.toHaveProperty('code');
    expect(await mail()).toHaveLength(before + 2);
  });
});

test('a cancellation waits for its link, counts from its own day and leaves a refund to pay', async () => {
  const ana = await Customer.covered(stage, {}, { billing: 'annual' });
  stage.on('2027-05-31');
  const { code } = await ask('cancellation', ana.email.toUpperCase());
  const token = await tokenMailedTo(stage, ana.email);
  expect(JSON.stringify(await requestWithCode(stage, code))).not.toContain(token.split('.')[1]);

  stage.on('2027-06-02');
  const effect = { kind: 'ends', endsOn: '2027-06-01', refund: pesos((529_200 * 350) / 367) };
  expect(await stage.call('visitor', 'readRequestLink', { token })).toMatchObject({
    status: 'unconfirmed',
    effect,
  });
  expect(await endingOf(ana)).toBeNull();

  for (const each of await Promise.all([answer(token), answer(token)]))
    expect(each).toMatchObject({ code, status: 'done', effect });
  expect(await ana.standing()).toMatchObject({ state: 'ended', since: '2027-06-01' });
  await expect(answer(token, 'discard')).rejects.toThrow('ya se resolvió');
  expect(await refundOf(stage, ana)).toMatchObject({ status: 'open', dueOn: '2027-06-09' });

  await settleRefund(stage, ana, 'paid');
  await settleRefund(stage, ana, 'paid');
  expect(await subjectsTo(ana.email)).toEqual([
    'Constancia de baja de servicio',
    'Hicimos su reintegro',
  ]);

  // An admin's earlier ending owes the difference, and no more.
  const death = { memberId: ana.uid, reason: 'death', day: '2027-05-22', note };
  await stage.call('system', 'endTerm', death);
  const { id: requestId, status, refund } = await refundOf(stage, ana);
  expect([status, refund?.amount]).toEqual(['open', pesos((529_200 * 360) / 367) - effect.refund]);
  await expect(
    stage.call('system', 'settleRefund', {
      requestId,
      action: 'paid',
      amount: effect.refund,
      note,
    }),
  ).rejects.toThrow('El reintegro cambió');
});

test('a link dies with a change of address, and a request that nobody confirms expires', async () => {
  const ana = await Customer.covered(stage);
  const { code } = await ask('cancellation', ana.email);
  const token = await tokenMailedTo(stage, ana.email);
  await stage.call('system', 'changeEmail', { memberId: ana.uid, email: sampleEmail(), note });
  expect(await answer(token)).toBeNull();

  const statusOn = async (day: string) => {
    await runNamedJob(stage.on(day).context('system'), 'requests');
    return (await requestWithCode(stage, code)).status;
  };
  expect(await statusOn('2027-05-30')).toBe('unconfirmed');
  expect(await statusOn('2027-05-31')).toBe('discarded');
  expect(await endingOf(ana)).toBeNull();
});

test('a withdrawal waits for a transfer in review, and its refund leaves the ledger', async () => {
  const ana = await Customer.declared(stage);
  const transferId = await ana.report(await ana.order());
  stage.on('2027-05-16');
  const made = await ana.call('makeRequest', { kind: 'withdrawal' });
  expect(made).toMatchObject({ status: 'open', effect: { kind: 'in-review' } });
  expect(await ana.call('makeRequest', { kind: 'withdrawal' })).toEqual(made);

  stage.on('2027-05-18');
  await review(stage, transferId, 'aprobada');
  await stage.call('system', 'applyRequest', { requestId: made.id, note });
  expect(await endingOf(ana)).toEqual({ reason: 'withdrawal', endsOn: '2027-05-16' });
  await expect(settleRefund(stage, ana, 'card')).rejects.toThrow('no se puede pedir');

  // Having bought again, she is still owed the first policy's money and keeps the second.
  await ana.declare();
  await ana.pay();
  expect(await settleRefund(stage, ana, 'paid')).toMatchObject({ status: 'done' });
  expect((await ana.ledger()).map(({ amount }) => amount / 100)).toEqual([49_000, 49_000, -49_000]);
  expect((await ana.standing()).state).toBe('active');
});

test.each([
  ['waive', 'in full'],
  ['paid', 'less what was paid'],
])('a withdrawal after a cancellation’s refund (%s) is returned %s', async (action) => {
  const ana = await Customer.covered(stage);
  await ana.call('makeRequest', { kind: 'cancellation' });
  const unused = (await settleRefund(stage, ana, action)).refund!.amount;
  await ana.call('makeRequest', { kind: 'withdrawal' });
  expect(await refundOf(stage, ana)).toMatchObject({
    status: 'open',
    refund: { amount: pesos(49_000) - (action === 'paid' ? unused : 0) },
  });
});

test('a request that found nothing to end does not swallow one made after paying that day', async () => {
  const ana = await Customer.declared(stage);
  const withdraw = () => ana.call('makeRequest', { kind: 'withdrawal' });
  const { code, effect } = await withdraw();
  expect(effect).toEqual({ kind: 'no-cover' });
  await ana.report(await ana.order());
  expect(await withdraw()).toMatchObject({ code, status: 'open', effect: { kind: 'in-review' } });
});

test('an admin finds whose an unmatched request is, and decides on a late withdrawal', async () => {
  const ana = await Customer.covered(stage);
  stage.on('2027-05-27');
  const { id: requestId } = await requestWithCode(
    stage,
    (await ask('withdrawal', sampleEmail())).code,
  );
  const apply = (fields = {}) =>
    stage.call('system', 'applyRequest', { requestId, note, ...fields });
  await expect(apply()).rejects.toMatchObject({ fields: { memberKey: expect.any(String) } });
  const late = { status: 'open', effect: { kind: 'late', lastDay: '2027-05-26' } };
  expect(await apply({ memberKey: ana.email })).toMatchObject(late);
  expect(await apply()).toMatchObject(late);
  expect(await endingOf(ana)).toBeNull();
  expect(await apply({ acceptsLate: true })).toMatchObject({ status: 'done' });
  expect((await refundOf(stage, ana)).refund?.amount).toBe(pesos(49_000));
});

test('a correction is due in five business days from its arrival, and gets an answer', async () => {
  const ana = await Customer.register(stage.on('2027-05-24'));
  await expect(ana.call('makeRequest', { kind: 'correction' })).rejects.toThrow('qué dato');
  const filed = { kind: 'correction', detail: 'Soy Anna', requestedOn: '2027-05-21', note };
  const { id, code } = await stage.call('system', 'fileRequest', {
    ...filed,
    memberKey: ana.email,
  });
  expect((await ana.call('makeRequest', filed)).id).toBe(id);
  expect(await requestWithCode(stage, code)).toMatchObject({ status: 'open', dueOn: '2027-05-31' });

  await stage.call('system', 'closeRequest', { requestId: id, status: 'done', note: 'Corregido' });
  expect(await requestWithCode(stage, code)).toMatchObject({ status: 'done', answer: 'Corregido' });
  expect(await subjectsTo(ana.email)).toEqual(['Respondimos su solicitud de corrección de datos']);

  const deletion = await ana.call('makeRequest', { kind: 'deletion' });
  await expect(
    stage.call('system', 'closeRequest', { requestId: deletion.id, status: 'done', note }),
  ).rejects.toThrow('no se puede cerrar así');
  await ana.call('answerOwnRequest', { requestId: deletion.id, answer: 'discard' });
  await expect(stage.call('system', 'eraseMember', { requestId: deletion.id })).rejects.toThrow(
    'ya se resolvió',
  );
});
