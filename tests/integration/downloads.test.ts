import { sampleDeclaration } from '@cobijo/dev/demo/sample-declaration';
import { Customer, review } from '@cobijo/dev/stage/customer';
import { addAdmin, addProducer } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { beforeEach, expect, test } from 'vitest';
import { PNG, textOfPdf } from '../support/files';
import { filesUnder, recordsIn } from '../support/records';
import { privateStage } from '../support/stages';

const stage = privateStage();
const download = (caller, path) => findDownload(stage.context(caller), path);

beforeEach(() => {
  stage.on('2027-01-31');
});

test('a certificate is a record first, rendered on its first download and then kept', async () => {
  const customer = await Customer.covered(stage, {
    firstName: 'Łucja',
    lastName: 'Nguyễn',
    cuil: '27-99234569-7',
  });
  const path = fileRoutes.certificate(customer.uid, '2027-01');
  expect(await filesUnder(stage, `certificates/${customer.uid}`)).toEqual([]);

  const { bytes, fileName } = await download(customer, path);
  const text = await textOfPdf(bytes);
  const { terms } = await customer.member();
  for (const printed of [
    'Łucja Nguyễn',
    '27-99234569-7',
    'Salud Esencial',
    terms[0]?.policyNumber,
    '31/01/2027',
    '01/02/2027',
    '28/02/2027',
  ]) {
    expect(text).toContain(printed);
  }
  expect(fileName).toBe('certificado-2027-01.pdf');

  const [kept = ''] = await filesUnder(stage, `certificates/${customer.uid}`);
  await stage.services.bucket.file(kept).save('the kept copy', { resumable: false });
  expect(Buffer.from((await download(customer, path)).bytes).toString()).toBe('the kept copy');
});

test('a certificate is rendered again when what it prints changes', async () => {
  const customer = await Customer.covered(stage);
  const path = fileRoutes.certificate(customer.uid, '2027-01');
  await download(customer, path);
  await customer.pay();

  expect(await textOfPdf((await download(customer, path)).bytes)).toContain('31/03/2027');
  expect(await filesUnder(stage, `certificates/${customer.uid}`)).toHaveLength(1);
});

test("this month's certificate stops on the day that cover does", async () => {
  const customer = await Customer.covered(stage.on('2027-02-03'));
  await stage.call('system', 'endTerm', {
    memberId: customer.uid,
    reason: 'renunciation',
    day: '2027-02-10',
    note: 'Prueba',
  });
  const path = fileRoutes.certificate(customer.uid, '2027-02');

  stage.on('2027-02-09');
  expect(await textOfPdf((await download(customer, path)).bytes)).toContain('09/02/2027');
  stage.on('2027-02-10');
  await expect(download(customer, path)).rejects.toThrow('la cobertura no está vigente');
});

test("files reach their owner and admins only, and an admin's reading of a declaration is logged", async () => {
  const producer = await addProducer(stage);
  const [admin, other] = [await addAdmin(stage), await Customer.register(stage)];
  const customer = await Customer.register(stage, { producerDni: producer.dni });
  const pdf = await sampleDeclaration();
  const declaration = fileRoutes.declaration(customer.uid, await customer.declare(pdf));
  await customer.pay();
  const transferId = await customer.report(await customer.order(), {
    receiptUploadId: await customer.upload(PNG),
  });

  for (const path of [
    declaration,
    fileRoutes.certificate(customer.uid, '2027-01'),
    fileRoutes.transferReceipt(transferId),
  ]) {
    const [own, admins] = [await download(customer, path), await download(admin, path)];
    expect(Buffer.compare(own.bytes, admins.bytes)).toBe(0);
    await expect(download(other, path)).rejects.toMatchObject({ code: 'not-found' });
    await expect(download(producer, path)).rejects.toMatchObject({ code: 'not-found' });
    await expect(download('visitor', path)).rejects.toMatchObject({ code: 'signed-out' });
  }
  expect(Buffer.from(pdf).equals((await download(customer, declaration)).bytes)).toBe(true);
  expect(
    await recordsIn(stage, collections.audit, {
      action: 'declaration-read',
      memberId: customer.uid,
    }),
  ).toMatchObject([{ actorId: admin.uid }]);
});

test("a payment's receipt prints the ledger entry, for its owner and admins only", async () => {
  const producer = await addProducer(stage);
  const customer = await Customer.covered(stage, {
    firstName: 'Łucja',
    lastName: 'Paz',
    producerDni: producer.dni,
  });
  await customer.pay({ planId: 'plus', billing: 'annual' });
  const { terms } = await customer.member();
  const id = (await customer.ledger())[1]?.id ?? '';
  const path = fileRoutes.paymentReceipt(id);
  await stage.services.db.doc(collections.members.doc(customer.uid)).update({ lastName: 'Sosa' });

  const { bytes, fileName } = await download(customer, path);
  const text = await textOfPdf(bytes);
  for (const printed of [
    'Titular Łucja Paz',
    terms[0]?.policyNumber,
    'Salud Plus, anual (12 meses) $ 1.242.000',
    'Total pagado $ 1.242.000',
    'Fecha de pago 31/01/2027',
    'Transferencia bancaria',
    id,
    'no es válido como factura',
  ]) {
    expect(text).toContain(printed);
  }
  expect(text).not.toContain('ANULADO');
  expect(fileName).toBe('comprobante-de-pago-2027-01-31.pdf');

  expect(await textOfPdf((await download(await addAdmin(stage), path)).bytes)).toBe(text);
  for (const stranger of [producer, await Customer.register(stage)])
    await expect(download(stranger, path)).rejects.toMatchObject({ code: 'not-found' });
  await expect(download('visitor', path)).rejects.toMatchObject({ code: 'signed-out' });
});

test('a reversed payment is marked on its receipt, and only payments have one', async () => {
  const customer = await Customer.declared(stage);
  const transferId = await customer.pay();
  await review(stage.on('2027-02-02'), transferId, 'rechazada');
  const ledger = await customer.ledger();
  const payment = ledger.find(({ kind }) => kind === 'payment');
  const receipt = (id = '') => download(customer, fileRoutes.paymentReceipt(id));

  expect(await textOfPdf((await receipt(payment?.id)).bytes)).toContain(
    'PAGO ANULADO Su aprobación fue dejada sin efecto el 02/02/2027',
  );
  const opening = { ...payment, id: `opening-${customer.uid}`, kind: 'opening', amount: 0 };
  await stage.services.db.doc(collections.ledger.doc(opening.id)).set(opening);
  for (const id of [ledger.find(({ kind }) => kind === 'reversal')?.id, opening.id])
    await expect(receipt(id)).rejects.toMatchObject({ code: 'not-found' });
});
