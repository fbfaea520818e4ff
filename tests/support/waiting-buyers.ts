import { randomInt } from 'node:crypto';
import { Customer } from '@cobijo/dev/stage/customer';
import { sampleCuil, sampleDni } from '@cobijo/dev/stage/sample-people';
import type { Stage } from '@cobijo/dev/stage/stage';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { newReferenceCode, newVerificationCode } from '@cobijo/domain/shared/identifiers/codes';
import type { Member } from '@cobijo/domain/people/members/records';
import { searchFieldsOf } from '@cobijo/domain/people/members/member-search';
import { collections } from '@cobijo/domain/registry/collections';
import { chunksOf } from '@cobijo/domain/billing/bank-statements/chunks';
import { newId, random } from '@cobijo/functions/platform/random';

const inventedSurname = () =>
  `Z${Array.from({ length: 8 }, () => 'aeioulnry'.charAt(randomInt(9))).join('')}`;

const pathsOf = ({ id, openOrderId, declaration }: Member) => ({
  member: collections.members.doc(id),
  order: collections.orders.doc(openOrderId!),
  declaration: collections.declarations(id).doc(declaration!.id),
});

const BUYERS_PER_BATCH = 100;

/** Writing null deletes. */
async function inBatches(
  { services: { db } }: Stage,
  buyers: Member[],
  each: (write: (path: string, record: object | null) => void, buyer: Member) => void,
) {
  for (const chunk of chunksOf(buyers, BUYERS_PER_BATCH)) {
    const batch = db.batch();
    const write = (path: string, record: object | null) =>
      record ? batch.set(db.doc(path), record) : batch.delete(db.doc(path));
    for (const buyer of chunk) each(write, buyer);
    await batch.commit();
  }
}

/** Distinct people with an open order of $ 49.000: copies, in bulk, of one who really placed it. */
export async function addWaitingBuyers(stage: Stage, count: number): Promise<Member[]> {
  const customer = await Customer.declared(stage);
  const order = await customer.order();
  const original = await customer.member();
  const declaration = await stage.get(pathsOf(original).declaration);
  const firstSerial = randomInt(1_000_000 - count);
  const buyers = Array.from({ length: count }, (_, at) => {
    const id = newId();
    const buyer = {
      ...original,
      id,
      lastName: inventedSurname(),
      email: `${id}@example.com`,
      cuil: sampleCuil(sampleDni(firstSerial + at)),
      referenceCode: newReferenceCode(random),
      verificationCode: newVerificationCode(random),
      openOrderId: newId(),
    };
    return { ...buyer, ...searchFieldsOf(buyer) };
  });
  await inBatches(stage, buyers, (write, buyer) => {
    const paths = pathsOf(buyer);
    write(paths.member, buyer);
    write(paths.order, { ...order, id: buyer.openOrderId, memberId: buyer.id });
    write(paths.declaration, declaration);
  });
  return buyers;
}

/** Takes buyers who never paid out of the lists that other tests share. */
export const removeBuyers = (stage: Stage, buyers: Member[]) =>
  inBatches(stage, buyers, (write, buyer) => {
    for (const path of Object.values(pathsOf(buyer))) write(path, null);
  });

export const csvFile = (lines: string[]) => ({
  name: 'extracto.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from(lines.join('\r\n')),
});

/** A statement with a credit of $ 49.000 today for each description. */
export function statementFile({ today }: Stage, descriptions: string[]) {
  const first = randomInt(10 ** 10);
  return csvFile([
    'Fecha;Referencia;Concepto;Importe',
    ...descriptions.map(
      (text, at) => `${formatDay(today)};${first + at};Transferencia recibida - ${text};49.000,00`,
    ),
  ]);
}
