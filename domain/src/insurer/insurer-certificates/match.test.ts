import { expect, it } from 'vitest';
import { cuilsOfDni } from '../../shared/identifiers/cuil';
import { findIdentifiers } from './find-identifiers';
import { contradicts, isSettledByName, matchFile, matchMember } from './match';

const member = (id: string, cuil: string, ...policies: string[]) => ({
  id,
  cuil,
  terms: policies.map((policyNumber) => ({ policyNumber })),
});
const [twinA = '', twinB = ''] = cuilsOfDni('5234569');
const [stranger = ''] = cuilsOfDni('98765432');
const members = [
  member('ana', '27992345697', 'P-111111111', 'P-222222222'),
  member('twin-a', twinA, 'P-333333333'),
  member('twin-b', twinB),
];

function verdict(name: string, text: string | null) {
  const identifiers = findIdentifiers(name, 'name');
  const byName = matchMember(identifiers, members);
  const byText = text === null ? null : matchMember(findIdentifiers(text, 'text'), members);
  const match = isSettledByName(byName)
    ? byName
    : matchFile({ identifiers, match: byName }, byText);
  return 'member' in match
    ? match.member.id
    : [match.cause, ...match.candidates.map(({ id }) => id)].join(' ');
}

it.each([
  ['27992345697 P-222222222.pdf', null, 'ana'],
  ['P-111111111.pdf', 'Póliza P-333333333', 'ana'],
  ['12345678.pdf', 'DNI 99.234.569', 'ana'],
  ['a.pdf', `CUIL 27-99234569-7. Productor: CUIT ${stranger}`, 'ana'],
  [`${twinB}.pdf`, null, 'twin-b'],
  ['5234569.pdf', `CUIL ${twinA}`, 'several twin-a twin-b'],
  ['27992345697 P-333333333.pdf', null, 'several ana twin-a'],
  ['a.pdf', `CUIL ${stranger}. Beneficiaria: DNI 99234569`, 'several ana'],
  ['a.pdf', 'DNI 98765432. Beneficiaria: DNI 99234569', 'several ana'],
  [`${stranger}.pdf`, 'CUIL 27992345697', 'several ana'],
  ['a.pdf', 'Trámite 99234569', 'doubtful ana'],
  ['27-99234569-8.pdf', null, 'doubtful ana'],
  ['a.pdf', `CUIL ${stranger}`, 'nobody'],
  ['a.pdf', null, 'unreadable'],
])('%s with the text %j is: %s', (name, text, expected) => {
  expect(verdict(name, text)).toBe(expected);
});

it('lets the text overrule a bare number in the name only when it surely names someone else', () => {
  const ana = member('ana', '27992345697');
  const against = (text: string) => contradicts(findIdentifiers(text, 'text'), ana);
  expect(against(`Titular CUIL ${stranger}`)).toBe(true);
  expect(against(`Titular DNI 99.234.569, productor CUIT ${stranger}`)).toBe(false);
  expect(against('Certificado 30123456')).toBe(false);
});
