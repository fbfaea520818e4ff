import { sampleDeclaration } from '@cobijo/dev/demo/sample-declaration';
import { Customer, review } from '@cobijo/dev/stage/customer';
import { collections } from '@cobijo/domain/registry/collections';
import { renderDeclarationForm } from '@cobijo/functions/features/cover/declarations/render-declaration-form';
import { acceptUpload } from '@cobijo/functions/platform/files/accept-upload';
import { beforeEach, expect, test } from 'vitest';
import { paddedTo, PNG } from '../support/files';
import { insurerPdf } from '../support/insurer-pdf';
import { filesUnder, recordsIn } from '../support/records';
import { privateStage } from '../support/stages';

const stage = privateStage();
const pdf = await sampleDeclaration();

beforeEach(() => {
  stage.on('2027-01-31');
});

test('a PDF of exactly the limit is moved out of the uploads and recorded once', async () => {
  const customer = await Customer.register(stage);
  const uploadId = await customer.declare(paddedTo(pdf, 5_242_880));
  await customer.call('submitDeclaration', { uploadId });

  const [declaration, ...others] = await recordsIn(stage, collections.declarations(customer.uid));
  expect(others).toEqual([]);
  expect(declaration).toMatchObject({
    id: uploadId,
    person: 'holder',
    size: 5_242_880,
    declaredOn: '2027-01-31',
  });
  expect(await filesUnder(stage, `uploads/${customer.uid}`)).toEqual([]);
  expect(await filesUnder(stage, `declarations/${customer.uid}`)).toEqual([
    `declarations/${customer.uid}/${declaration?.sha256}`,
  ]);
});

test.each([
  ['a renamed image', PNG, 'El archivo es una imagen, no un PDF'],
  ['an empty file', Buffer.alloc(0), 'El archivo está vacío'],
  ['a text file', Buffer.from('Declaro estar sano'), 'El archivo no es un PDF'],
  ['our blank form', await renderDeclarationForm(), 'El formulario está en blanco'],
  ['a locked PDF', await insurerPdf([], { password: 'clave' }), 'protegido con contraseña'],
  ['a header and an ending', Buffer.from('%PDF-1 %%EOF'), 'no pudimos abrirlo'],
  ['half a PDF', pdf.subarray(0, 2000), 'El PDF está incompleto'],
  [
    'one byte too many',
    paddedTo(pdf, 5_242_881),
    'Tamaño máximo permitido: 5 MB. Tamaño de archivo: 5,01 MB.',
  ],
])('%s gets its own message and is not kept', async (_case, bytes, message) => {
  const customer = await Customer.register(stage);
  await expect(customer.declare(bytes)).rejects.toThrow(message);

  expect((await customer.member()).declaration).toBeNull();
  expect(await filesUnder(stage, `uploads/${customer.uid}`)).toEqual([]);
  expect(await filesUnder(stage, `declarations/${customer.uid}`)).toEqual([]);
});

test("another customer's upload cannot be claimed", async () => {
  const [owner, other] = [await Customer.register(stage), await Customer.register(stage)];
  const uploadId = await owner.upload(pdf);

  await expect(other.call('submitDeclaration', { uploadId })).rejects.toThrow(
    'Error al subir archivo',
  );
  await expect(
    other.call('submitDeclaration', { uploadId: `../${owner.uid}/${uploadId}` }),
  ).rejects.toMatchObject({ code: 'invalid' });
  expect(await filesUnder(stage, `uploads/${owner.uid}`)).toHaveLength(1);
});

test('there is no order without one', async () => {
  const customer = await Customer.register(stage);
  await expect(customer.order()).rejects.toThrow('Suba su declaración jurada antes de pagar.');
});

test('it can be replaced until the first payment, and earlier ones are kept', async () => {
  const customer = await Customer.declared(stage);
  const replacement = await customer.declare();
  await customer.pay();

  await expect(customer.declare()).rejects.toThrow('no se puede reemplazar');
  expect(await filesUnder(stage, `uploads/${customer.uid}`)).toEqual([]);
  expect((await customer.member()).terms).toMatchObject([{ declarationId: replacement }]);
  expect(await recordsIn(stage, collections.declarations(customer.uid))).toHaveLength(2);
});

test('replacing it during a review makes the admin look again, and cover waits for it', async () => {
  const customer = await Customer.declared(stage);
  const transferId = await customer.report(await customer.order());
  stage.on('2027-02-02');
  const declarationId = await customer.declare();

  await expect(
    stage.call('system', 'reviewTransfer', { transferId, revision: 1, status: 'aprobada' }),
  ).rejects.toThrow('cambió mientras la revisaba');
  await review(stage, transferId, 'aprobada');
  expect((await customer.member()).terms).toMatchObject([{ declarationId, anchor: '2027-02-02' }]);
});

test('one call may take more uploads than an instance holds at once', async () => {
  const customer = await Customer.register(stage);
  const context = stage.context({ uid: customer.uid });
  const photo = paddedTo(PNG, 7_000_000);
  const takeAll = async ([uploadId, ...rest]: string[]): Promise<unknown[]> =>
    uploadId
      ? acceptUpload(context, 'receipt', uploadId, async (file) => [
          file?.size,
          ...(await takeAll(rest)),
        ])
      : [];
  const uploadIds = await Promise.all([photo, photo, photo].map((each) => customer.upload(each)));
  expect(await takeAll(uploadIds)).toEqual([7_000_000, 7_000_000, 7_000_000]);
  expect(await filesUnder(stage, `uploads/${customer.uid}`)).toEqual([]);
});
