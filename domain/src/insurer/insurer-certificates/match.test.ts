import { expect, it } from 'vitest';
import { cuilsOfDni } from '../../shared/identifiers/cuil';
import { findIdentifiers } from '../../shared/identifiers/find-identifiers';
import {
  contradicts,
  isSettledByName,
  unlessOthersAreNamed,
  matchFile,
  matchMember,
} from './match';

const member = (id: string, cuil: string, ...policies: string[]) => ({
  id,
  cuil,
  family: [],
  terms: policies.map((policyNumber) => ({ policyNumber })),
});
const [twinA = '', twinB = ''] = cuilsOfDni('5234569');
const [stranger = ''] = cuilsOfDni('98765432');
const [child = ''] = cuilsOfDni('99111222');
const [onlyAskedFor = ''] = cuilsOfDni('99333444');
const members = [
  {
    ...member('ana', '27992345697', 'P-111111111', 'P-222222222'),
    family: [
      { cuil: child, enteredOn: '2027-01-05' },
      { cuil: onlyAskedFor, enteredOn: null },
    ],
  },
  member('twin-a', twinA, 'P-333333333'),
  member('twin-b', twinB),
];

function verdict(name: string, text: string | null) {
  const identifiers = findIdentifiers(name, 'name');
  const byName = matchMember(identifiers, members);
  const byText = text === null ? null : matchMember(findIdentifiers(text, 'text'), members);
  const pointedAt = isSettledByName(byName)
    ? byName
    : matchFile({ identifiers, match: byName }, byText);
  const match = unlessOthersAreNamed(pointedAt, name, text);
  return 'member' in match
    ? match.member.id
    : [match.cause, ...match.candidates.map(({ id }) => id)].join(' ');
}

it.each([
  ['27992345697 P-222222222.pdf', null, 'ana'],
  ['P-111111111.pdf', 'Póliza P-333333333', 'ana'],
  ['12345678.pdf', 'DNI 99.234.569', 'ana'],
  ['a.pdf', `CUIL 27-99234569-7. Productor: CUIT ${stranger}`, 'several ana'],
  ['a.pdf', `Asegurado: CUIL ${stranger}. Tomador: CUIT 27-99234569-7`, 'several ana'],
  ['a.pdf', 'Asegurado: DNI 98.765.432. Póliza P-111111111', 'several ana'],
  ['27992345697.pdf', `Asegurado: CUIL ${stranger}`, 'several ana'],
  ['27992345697.pdf', `Asegurado: CUIL ${twinA}`, 'several ana'],
  [`27992345697 ${stranger}.pdf`, null, 'several ana'],
  ['27992345697 DNI 98765432.pdf', null, 'several ana'],
  ['27992345697 98765432.pdf', 'Trámite 98765432. Aseguradora: CUIT 30-50001234-7', 'ana'],
  ['a.pdf', `Titular: CUIL 27992345697. Hijo: CUIL ${child}, DNI 99111222`, 'ana'],
  ['a.pdf', `Titular: CUIL 27992345697. Hijo: CUIL ${onlyAskedFor}`, 'several ana'],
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
