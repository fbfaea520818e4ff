import { Customer, review } from '@cobijo/dev/stage/customer';
import { requestRelative, sampleSignedForm } from '@cobijo/dev/stage/family';
import { sampleCuil } from '@cobijo/dev/stage/sample-people';
import { addProducer } from '@cobijo/dev/stage/staff';
import { dayRequested } from '@cobijo/domain/people/members/relative';
import { collections } from '@cobijo/domain/registry/collections';
import type { Refusal } from '@cobijo/domain/shared/refusal';
import { runOperation } from '@cobijo/functions/entry/run-operation';
import { renderDeclarationForm } from '@cobijo/functions/features/cover/declarations/render-declaration-form';
import { RATE_LIMITS } from '@cobijo/functions/platform/rate-limit';
import { verifyBooks } from '@cobijo/functions/verify/verify-books';
import { afterAll, describe, expect } from 'vitest';
import { legacySite } from '../support/legacy-site';
import { pdfFile } from '../support/old-client';
import { test } from '../support/payer';
import { lettersTo } from '../support/requests';
import { drive } from '../support/sandbox';
import { privateStage } from '../support/stages';

const stage = privateStage('2037-01-31');
const site = await legacySite(stage);
const { client } = site;
afterAll(() => site.close());

const note = 'Lo pidió por teléfono';
const anotherPerson = () => ({ firstName: 'Eva', cuil: sampleCuil(), birthDate: '1990-02-02' });
const save = (customer: Customer, changes) =>
  customer.call('saveProfile', { ...customer.registration, ...changes });
const correct = ({ uid, registration }: Customer, changes) =>
  stage.call('system', 'correctProfile', { ...registration, memberId: uid, note, ...changes });
const stateOf = async (customer: Customer) => (await customer.standing()).state;

describe('a change of identity', () => {
  test('needs a new declaration, on which the policy then stands', async () => {
    const ana = await Customer.declared(stage);
    await save(ana, { firstName: 'ANA', city: 'Salta' });
    const order = await ana.order();
    await save(ana, anotherPerson());

    await expect(ana.order()).rejects.toThrow('declaración jurada');
    await expect(ana.report(order)).rejects.toThrow('La orden venció o cambió');
    const form = { ...sampleSignedForm(ana), signature: 'Eva Paz' };
    await ana.call('signDeclaration', { requestId: 'de-eva', form });
    await ana.pay();
    expect((await ana.member()).terms).toMatchObject([{ declarationId: 'de-eva' }]);
  });

  test('leaves a checkout and a debit link that were open unable to buy cover', async ({
    world,
    ana,
  }) => {
    const [{ url }, debitUrl] = [await ana.checkout(), await ana.startDebit()];
    await save(ana, { lastName: 'Otra' });
    await drive(url, { action: 'approve' });
    await drive(debitUrl, { action: 'authorize' });
    await world.moveTo();

    const books = await ana.books();
    expect(books).toMatchObject({ ledger: [], cover: 'none' });
    expect(books.held).toContain('order-replaced 49000');
    expect((await ana.member()).debit?.status).toBe('cancelled');
  });

  test('through the legacy endpoint needs one too, and says so', async () => {
    const ana = await Customer.declared(stage);
    const { token } = await client.login(ana);
    const answer = await client.post('update', { id: ana.uid, token, cuil: sampleCuil() });
    expect(answer.message).toContain('nueva declaración jurada');
    await expect(ana.order()).rejects.toThrow('declaración jurada');
  });

  test('by an admin asks the buyer for one by e-mail', async () => {
    const ana = await Customer.declared(stage);
    await correct(ana, { cuil: sampleCuil() });
    await expect(ana.order()).rejects.toThrow('declaración jurada');
    const letters = await lettersTo(stage, ana.email, /declaration-requested/);
    expect(JSON.stringify(letters)).toContain('Corregimos sus datos personales');
  });

  test('by an admin during a review may mend one slip, and not swap the person', async () => {
    const [slipped, swapped] = await Promise.all([
      Customer.declared(stage),
      Customer.declared(stage),
    ]);
    const [first, second] = [
      await slipped.report(await slipped.order()),
      await swapped.report(await swapped.order()),
    ];
    await correct(slipped, { cuil: sampleCuil() });
    await correct(swapped, anotherPerson());
    expect(await review(stage, first, 'aprobada')).toEqual({ holdReason: null });
    expect(await review(stage, second, 'aprobada')).toEqual({ holdReason: 'no-declaration' });
  });

  test('by an admin after the first payment keeps the cover, and asks for nothing', async () => {
    const ana = await Customer.covered(stage);
    const { declaration } = await ana.member();
    await correct(ana, anotherPerson());
    expect(await stateOf(ana)).toBe('active');
    const after = await ana.member();
    expect([after.declaration, after.declarationRequestedOn]).toEqual([declaration, null]);
  });

  test('is refused for a relative who awaits approval, unless it mends one slip', async () => {
    const ana = await Customer.covered(stage);
    const relativeId = await requestRelative(ana);
    const [relative] = (await ana.member()).family;
    const change = (changes) =>
      stage.call('system', 'correctRelative', {
        ...relative,
        memberId: ana.uid,
        relativeId,
        note,
        ...changes,
      });
    await expect(change({ firstName: 'Eva', cuil: sampleCuil() })).rejects.toThrow('otra persona');
    await change({ firstName: 'Matías' });
    expect((await ana.member()).family).toMatchObject([{ firstName: 'Matías' }]);
  });
});

test('a blank form is refused for a relative and by the legacy upload', async () => {
  const [ana, blank] = await Promise.all([Customer.covered(stage), renderDeclarationForm()]);
  const upload = { declarationId: await ana.upload(blank), form: null };
  await expect(requestRelative(ana, upload)).rejects.toThrow('está en blanco');
  expect((await client.post('upload_pdf', { file: pdfFile(blank) })).message).toContain(
    'está en blanco',
  );
});

describe('a CUIL that another account has paid under', () => {
  test('stops every way of paying, and tells nothing of that account', async ({ world, ana }) => {
    const { order } = await ana.checkout();
    const owner = await Customer.covered(world.stage, {
      cuil: ana.registration.cuil,
      lastName: 'Secreta',
    });
    for (const pay of [
      () => ana.call('checkCuil'),
      () => ana.order(),
      () => ana.call('startCheckout', { orderId: order.id }),
      () => ana.startDebit(),
      () => ana.report(order),
    ]) {
      const refusal = await pay().catch((error: unknown) => error as Refusal);
      expect(refusal.fields.cuil).toContain('No podemos continuar la compra con este CUIL');
      expect(refusal.message).not.toMatch(new RegExp(`Secreta|póliza|${owner.email}`));
    }
    expect(await owner.call('checkCuil')).toBeNull();
  });

  test('stops the legacy calls, which do not say why', async () => {
    const { cuil } = (await Customer.covered(stage)).registration;
    const { email } = await Customer.declared(stage, { cuil, planId: 'esencial' });
    const answers = [
      await client.post('card_payment', {
        mail: email,
        producto: 'Salud Esencial',
        amount: 49_000,
      }),
      await client.post('add_transfers', {
        user_email: email,
        n_referencia: '700100',
        monto: 49_000,
        fecha_pago: stage.today,
      }),
    ];
    for (const { message } of answers) expect(message).toMatch(/^No pudimos registrar ese pago/);
  });

  test('can be probed only a few times, after which a free one answers the same', async () => {
    const { cuil } = (await Customer.covered(stage)).registration;
    const prober = await Customer.declared(stage, { cuil });
    const at = new Date();
    const context = stage.context({ uid: prober.uid }, { now: () => at, address: 'prober' });
    const probe = () =>
      runOperation(context, 'checkCuil', {}).catch((error: unknown) => (error as Refusal).code);
    for (let tried = 0; tried < RATE_LIMITS.takenCuilsByUser; tried++)
      expect(await probe()).toBe('conflict');
    expect(await probe()).toBe('too-frequent');
    await save(prober, { cuil: sampleCuil() });
    await prober.declare();
    expect(await probe()).toBe('too-frequent');
  });

  test('is free again once its term was refunded in full', async ({ world, ana }) => {
    await ana.payByCard();
    await ana.call('makeRequest', { kind: 'withdrawal' });
    await save(ana, { city: 'Salta' });
    const heir = await Customer.covered(world.stage, { cuil: ana.registration.cuil });
    expect(await stateOf(heir)).toBe('active');

    await save(ana, { city: 'Tandil' });
    await ana.declare();
    await expect(ana.order()).rejects.toThrow('con este CUIL');
    expect((await verifyBooks(world.stage.context('system'))).findings).toEqual([]);
  });
});

describe('an edit form saves only the fields that its user changed', () => {
  test('in a profile, whether the member or an admin saves last', async () => {
    const ana = await Customer.covered(stage);
    await save(ana, { city: 'Salta', editedFields: ['city'] });
    await correct(ana, { lastName: 'Pax', editedFields: ['lastName'] });
    await save(ana, { address: 'Otra 1', editedFields: ['address'] });
    expect(await ana.member()).toMatchObject({ city: 'Salta', lastName: 'Pax', address: 'Otra 1' });
  });

  test("in a relative, a member's producer and a producer's rate", async () => {
    const producer = await addProducer(stage);
    const ana = await Customer.covered(stage, { producerDni: producer.dni });
    const relativeId = await requestRelative(ana);
    const opened = { ...(await ana.member()).family[0], memberId: ana.uid, relativeId, note };
    await stage.call('system', 'correctRelative', {
      ...opened,
      firstName: 'Matías',
      editedFields: ['firstName'],
    });
    await stage.call('system', 'correctRelative', {
      ...opened,
      isTotallyDisabled: true,
      editedFields: ['isTotallyDisabled'],
    });
    const untouched = { memberId: ana.uid, producerId: producer.uid, note, editedFields: ['note'] };
    const before = await stage.get(collections.producers.doc(producer.uid));
    await stage.call('system', 'changeProducer', { ...untouched, producerDni: '' });
    await stage.call('system', 'setCommissionRate', { ...untouched, rate: '33' });

    expect(await ana.member()).toMatchObject({
      family: [{ firstName: 'Matías' }],
      producerId: producer.uid,
    });
    expect(await stage.get(collections.familyHealth.doc(ana.uid))).toMatchObject({
      relatives: [{ isTotallyDisabled: true }],
    });
    expect(await stage.get(collections.producers.doc(producer.uid))).toEqual(before);
  });
});

test("a relative's request is dated by the business day, not by the real clock", async () => {
  const ana = await Customer.covered(stage);
  await requestRelative(ana);
  const [relative] = (await ana.member()).family;
  expect(dayRequested({ ...relative!, requestedAt: '2026-12-01T12:00:00.000Z' })).toBe(
    '2037-01-31',
  );
});

test('a repair gives "oconnor" to a member stored without that key', async () => {
  const own = privateStage();
  const ana = await Customer.register(own, { lastName: "O'Connor" });
  const { searchKeys } = await ana.member();
  await own.services.db
    .doc(collections.members.doc(ana.uid))
    .update({ searchKeys: searchKeys.filter((key) => !key.startsWith('oc')) });
  await verifyBooks(own.context('system'), { repair: true });
  expect((await ana.member()).searchKeys).toContain('oconnor');
});
