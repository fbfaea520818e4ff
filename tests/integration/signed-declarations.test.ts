import { randomUUID } from 'node:crypto';
import { Customer } from '@cobijo/dev/stage/customer';
import { sampleSignedForm } from '@cobijo/dev/stage/family';
import { DECLARATION_FORM } from '@cobijo/domain/cover/declarations/declaration-form';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { expect, test } from 'vitest';
import { textOfPdf } from '../support/files';
import { filesUnder, recordsIn } from '../support/records';
import { privateStage } from '../support/stages';

const stage = privateStage();
const SECRET = 'Arritmia desde 2019, con bisoprolol';

test('answers become one PDF that opens a term, and are kept nowhere else', async () => {
  const ana = await Customer.register(stage);
  const input = { requestId: randomUUID(), form: sampleSignedForm(ana, { heart: SECRET }) };
  await Promise.all([ana.call('signDeclaration', input), ana.call('signDeclaration', input)]);
  await ana.pay();
  await ana.call('signDeclaration', input);

  const declarations = await recordsIn(stage, collections.declarations(ana.uid));
  expect(declarations).toMatchObject([{ person: 'holder', formVersion: DECLARATION_FORM.version }]);
  expect(await filesUnder(stage, `declarations/${ana.uid}`)).toHaveLength(1);
  const member = await ana.member();
  expect(member.membership.term?.declarationId).toBe(input.requestId);

  const route = fileRoutes.declaration(ana.uid, input.requestId);
  const text = await textOfPdf((await findDownload(stage.context(ana), route)).bytes);
  expect(text).toContain(`Pregunta 1: ${SECRET}`);
  expect(text).toContain(`Versión ${DECLARATION_FORM.version}`);
  expect(text).toMatch(/firmada electrónicamente por Ana Paz .* el 31\/01\/2027 a las \d\d:\d\d/);

  const [audit, mail] = [
    await recordsIn(stage, collections.audit),
    await recordsIn(stage, collections.mail),
  ];
  expect(JSON.stringify([member, declarations, audit, mail])).not.toContain('Arritmia');
  await expect(ana.call('signDeclaration', { ...input, requestId: randomUUID() })).rejects.toThrow(
    'no se puede reemplazar',
  );
});

test('another name, no oath or an outdated form is refused, and leaves nothing', async () => {
  const ana = await Customer.register(stage);
  const sign = (changes: object) =>
    ana.call('signDeclaration', {
      requestId: randomUUID(),
      form: { ...sampleSignedForm(ana), ...changes },
    });

  await expect(sign({ signature: 'Eva Paz' })).rejects.toThrow('escriba su nombre: Ana Paz');
  await expect(sign({ isSworn: false })).rejects.toThrow('marque esta casilla');
  await expect(sign({ formVersion: '2020-01' })).rejects.toThrow('El formulario cambió');
  expect((await ana.member()).declaration).toBeNull();
  expect(await filesUnder(stage, `declarations/${ana.uid}`)).toEqual([]);
});
