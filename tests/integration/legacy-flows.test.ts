import { Customer } from '@cobijo/dev/stage/customer';
import { sampleEmail } from '@cobijo/dev/stage/sample-people';
import { addAdmin, addProducer } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import { pesos } from '@cobijo/domain/shared/money';
import { afterAll, expect, test } from 'vitest';
import { insurerPdf } from '../support/insurer-pdf';
import { legacySite, newBuyer } from '../support/legacy-site';
import { pdfFile, registrationOf, type OldBuyer } from '../support/old-client';
import { filesUnder, queuedMail, recordsIn } from '../support/records';
import { lettersTo } from '../support/requests';
import { privateStage } from '../support/stages';

const stage = privateStage('2037-01-31');
const site = await legacySite(stage);
const { client } = site;
const admin = await client.login(await addAdmin(stage));
const producer = await addProducer(stage);
const declaration = await insurerPdf(['Declaración de ejemplo']);
afterAll(() => site.close());

const OK = { status: 200, response: 'success' };

const report = ({ email }: Pick<OldBuyer, 'email'>, monto: number, n_referencia = '700100') =>
  client.post('add_transfers', { user_email: email, n_referencia, monto, fecha_pago: stage.today });

async function pendingOf({ email }: Pick<OldBuyer, 'email'>) {
  const { data } = await client.post('pending_transfers', {}, admin.token);
  return data.filter((row) => row.user_email === email);
}

/** The old admin screen saves the verdict, and then sets the user's status with the row's token. */
async function decide(row, status: string) {
  const answer = await client.post('update_transfers', { id: row.id, status }, admin.token);
  const followUp = { id: row.user_id, status_cobijo_plus: status === 'aprobada' ? 1 : 0 };
  expect(await client.post('update', followUp, row.user_token)).toEqual(OK);
  return answer;
}

const ana = newBuyer();

test('a new buyer pays by transfer, and is covered only once an admin approves', async () => {
  const [listed] = (await client.get('productores')).response;
  expect(listed).toMatchObject({ prod_dni: producer.dni, prod_email: producer.email });
  expect(await client.login({ ...ana, password: '' })).toMatchObject({ response: 'fail_email' });
  const { url } = await client.post('upload_pdf', { file: pdfFile(declaration) });
  const form = registrationOf(ana, { declaracion_jurada: url, dni_productor: listed.prod_dni });
  // The old client sends both without waiting.
  const [reported, added] = await Promise.all([report(ana, 49_000), client.post('Add_user', form)]);
  expect([reported, added, await report(ana, 49_000)]).toEqual([OK, OK, OK]);
  expect(await client.login({ ...ana, password: '' })).toMatchObject({ response: 'fail_password' });

  const { user_id: uid, token, ...pending } = await client.login(ana);
  expect(pending).toEqual({
    ...OK,
    role: 'customer',
    data_user: {
      first_name: 'Ana',
      last_Name: 'Muñoz',
      cuil: ana.cuil,
      email: ana.email,
      dni_productor: producer.dni,
      status_cobijo_plus: '0',
      nombre_plan_cobijo_plus: 'Salud Esencial',
      fecha_cobro_cobijo_plus: '',
      certificado_url: '',
      user_registration_input_phone_number: '+541155550123',
      declaracion_jurada: `${stage.services.siteUrl}/myaccount`,
    },
  });
  expect(await filesUnder(stage, 'unclaimed/')).toEqual([]);
  expect(await filesUnder(stage, `declarations/${uid}/`)).toHaveLength(1);
  expect(await stage.get(collections.members.doc(uid))).toMatchObject({ healthConsent: null });

  const rows = await pendingOf(ana);
  expect(rows).toMatchObject([
    { user_id: uid, n_referencia: '700100', monto: '49000', fecha_pago: '2037-01-31' },
  ]);
  expect(rows[0].user_token).not.toBe(token);
  expect([await decide(rows[0], 'aprobada'), await decide(rows[0], 'aprobada')]).toEqual([OK, OK]);
  expect((await client.login(ana)).data_user).toMatchObject({
    status_cobijo_plus: '1',
    fecha_cobro_cobijo_plus: '2037-03-01T02:59:59.999Z',
  });
  expect(await recordsIn(stage, collections.ledger, { memberId: uid })).toHaveLength(1);
  expect(await queuedMail(stage, uid)).toContain(`welcome ${producer.email}`);
});

test("the certificate link opens ours, and then the insurer's once an admin uploads it", async () => {
  const link = (await client.login(ana)).data_user.certificado_url;
  expect(await site.open(link)).toMatchObject({ fileName: 'certificado-2037-01.pdf' });

  const bytes = await insurerPdf();
  const upload = (name: string, month = 'Enero') =>
    client.post(
      'upload_certificado_pdf',
      { file: pdfFile(bytes, name), month, year: 2037 },
      admin.token,
    );
  expect(await upload(`${ana.cuil}.pdf`)).toEqual(OK);
  expect(Buffer.from((await site.open(link)).bytes)).toEqual(bytes);
  expect([await upload('nadie.pdf'), await upload('mes.pdf', 'Brumario')]).toMatchObject([
    { status: 200, response: 'fail', errorFiles: ['nadie.pdf'] },
    { response: 'fail', message: 'Elija el mes y el año' },
  ]);
  await site.under({ today: '2037-04-01' }, () =>
    expect(site.open(link)).rejects.toThrow('no está vigente'),
  );
});

test('the export lists those who are paid up, under the old names', async () => {
  const { user_id: uid } = await client.login(ana);
  expect((await client.get('nominas', admin.token)).data).toEqual([
    {
      cuil: ana.cuil,
      first_name: 'Ana',
      last_Name: 'Muñoz',
      email: ana.email,
      user_registration_geolocation: '{"city":"Rosario","country":"Argentina"}',
      user_registration_input_address: 'Calle de Ejemplo 456',
      user_registration_input_phone_number: '+541155550123',
      dob: '1996-03-01',
      nombre_plan_cobijo_plus: 'Salud Esencial',
      status_cobijo_plus: '1',
      fecha_cobro_cobijo_plus: '2037-03-01T02:59:59.999Z',
      declaracion_jurada: `${stage.services.siteUrl}/admin/users/${uid}`,
    },
  ]);
  const { settings } = stage.services;
  const renamed = { ...settings, legacyApi: { ...settings.legacyApi, birthDateKey: 'nacimiento' } };
  const { data } = await site.under({ settings: renamed }, () =>
    client.get('nominas', admin.token),
  );
  expect(data).toMatchObject([{ nacimiento: '1996-03-01' }]);
});

test('a returning buyer changes plan by transfer, and what they claim moves no cover', async () => {
  const { user_id: id, token } = await client.login(ana);
  const claim = {
    id,
    nombre_plan_cobijo_plus: 'Salud Plus',
    status_cobijo_plus: '0',
    fecha_cobro_cobijo_plus: '2099-01-01T00:00:00.000Z',
    declaracion_jurada: 'null',
    cuil: 'undefined',
  };
  expect(await client.post('update', claim, token)).toEqual(OK);
  const paidOnce = { status_cobijo_plus: '1', fecha_cobro_cobijo_plus: '2037-03-01T02:59:59.999Z' };
  await report(ana, 1_242_000, '700200');
  await decide((await pendingOf(ana))[0], 'rechazada');
  expect((await client.login(ana)).data_user).toMatchObject(paidOnce);

  await report(ana, 1_242_000, '700201');
  await decide((await pendingOf(ana))[0], 'aprobada');
  const { term } = (await stage.get(collections.members.doc(id))).membership;
  expect(term).toMatchObject({ chargeDate: '2038-02-28', renewsAs: { planId: 'plus' } });
});

test('someone with no CUIL or declaration completes them, and still owes the consent', async () => {
  const buyer = newBuyer();
  const blanks = { cuil: 0, mobile_number: 'undefined', nombre_plan_cobijo_plus: 'null' };
  await client.post('Add_user', registrationOf(buyer, { ...blanks, status_cobijo_plus: 1 }));
  const { user_id: id, token, data_user } = await client.login(buyer);
  expect(data_user).toMatchObject({
    cuil: '0',
    status_cobijo_plus: '0',
    nombre_plan_cobijo_plus: '0',
    declaracion_jurada: 0,
  });

  const { url } = await client.post('upload_pdf', { file: pdfFile(declaration) });
  const data = {
    id,
    token,
    cuil: buyer.cuil,
    dni_productor: producer.dni,
    declaracion_jurada: url,
  };
  expect([await client.post('update', data), await client.post('update', data)]).toEqual([OK, OK]);
  expect(await stage.get(collections.members.doc(id))).toMatchObject({
    cuil: buyer.cuil,
    producerId: producer.uid,
    healthConsent: null,
  });
  expect(await recordsIn(stage, collections.declarations(id))).toHaveLength(1);
});

test("an amount that fits no price is flagged, and leaves the member's own order alone", async () => {
  const customer = await Customer.declared(stage, { planId: 'plus' });
  const order = await customer.order();
  expect(await report(customer, 1)).toEqual(OK);
  const [row] = await pendingOf(customer);
  expect(row.message).toContain('no coincide');
  expect(await stage.get(collections.transfers.doc(row.id))).toMatchObject({
    amount: pesos(1),
    expectedAmount: pesos(115_000),
  });
  expect(await stage.get(collections.orders.doc(order.id))).toEqual(order);
  expect((await decide(row, 'aprobada')).message).toContain('retenido');
  expect(await customer.standing()).toMatchObject({ state: 'none' });

  const answers = [];
  for (const reference of ['1', '2', '3', '4']) answers.push(await report(customer, 5, reference));
  expect(answers.map(({ response }) => response)).toEqual([
    'success',
    'success',
    'success',
    'fail',
  ]);
});

test('a producer signs up, waits for approval, and is listed once an admin adds the DNI', async () => {
  const login = { email: sampleEmail('productor'), password: 'una-clave-larga' };
  const form = { ...login, name: 'Luis', lastname: 'Vera', tel: '1155550160', broker: 'Ejemplo' };
  expect(await client.post('add_productor', form)).toEqual(OK);
  expect(await client.post('add_productor', form)).toMatchObject({ response: 'fail' });
  expect((await client.post('login_productor', login)).data).toMatchObject({ prod_dni: '0' });
  expect((await client.get('productores')).response).toHaveLength(1);

  const [waiting] = await recordsIn(stage, collections.producers, { email: login.email });
  await stage.services.auth.updateUser(waiting.id, { emailVerified: true });
  const details = { dni: '99123456', licence: '99002', rate: '10' };
  await stage.call('system', 'approveProducer', {
    producerId: waiting.id,
    revision: waiting.revision,
    ...details,
  });
  expect(await client.post('login_productor', login)).toMatchObject({
    ...OK,
    data: { prod_dni: '99123456', prod_email: login.email },
  });
  expect((await client.get('productores')).response).toHaveLength(2);
  expect([
    await client.post('login_productor', { ...login, password: 'otra-clave' }),
    await client.post('login_productor', { email: ana.email, password: ana.password }),
  ]).toMatchObject([{ response: 'fail_password' }, { response: 'fail_email' }]);
});

test('a reference that has already paid is approved, and the admins are told once', async () => {
  const [payer, other] = [await Customer.declared(stage), await Customer.declared(stage)];
  const approve = (id: string) =>
    client.post('update_transfers', { id, status: 'aprobada' }, admin.token);
  const first = await payer.report(await payer.order(), { bankReference: '770022' });
  expect(await approve(first)).toEqual(OK);
  const second = await other.report(await other.order(), { bankReference: '00770022' });
  const warned = { ...OK, message: expect.stringContaining('ya se usó en un pago de') };
  expect([await approve(second), await approve(second)]).toEqual([warned, warned]);

  expect((await other.standing()).state).toBe('active');
  expect((await stage.get(collections.transfers.doc(second))).isReferenceReused).toBe(true);
  const letters = await lettersTo(stage, stage.services.settings.emails.admin, /reference-reused/);
  expect(letters.filter((letter) => JSON.stringify(letter).includes('770022'))).toHaveLength(1);
});

test("another person's declaration is refused, on the old site as on ours", async () => {
  const bytes = await insurerPdf([`CUIL ${newBuyer().cuil}`]);
  await expect((await Customer.register(stage)).declare(bytes)).rejects.toThrow('otra persona');
  const { url } = await client.post('upload_pdf', { file: pdfFile(bytes) });
  const buyer = newBuyer();
  const added = await client.post('Add_user', registrationOf(buyer, { declaracion_jurada: url }));
  expect(added).toEqual({ ...OK, message: expect.stringContaining('otra persona') });
  expect(await filesUnder(stage, `declarations/${(await client.login(buyer)).user_id}/`)).toEqual(
    [],
  );
});
