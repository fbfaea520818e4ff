import { ENDING_NAMES } from '@cobijo/domain/membership/ending';
import { stateOn } from '@cobijo/domain/membership/standing';
import { STATE_NAMES } from '@cobijo/domain/membership/states';
import { ownAddressOf } from '@cobijo/domain/people/members/care';
import { fullName, GENDER_NAMES, type Member } from '@cobijo/domain/people/members/records';
import { formatDay, formatInstant } from '@cobijo/domain/shared/calendar/format';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { formatPhone } from '@cobijo/domain/shared/identifiers/phone';
import type { Context } from '../../../platform/context';
import type { Part } from './gather';

const section = (title: string, lines: string[]) =>
  [title.toUpperCase(), ...(lines.length > 0 ? lines : ['No hay.']), ''].join('\r\n');

const identity = (member: Member) => [
  `Nombre: ${fullName(member)}`,
  `CUIL: ${formatCuil(member.cuil)}`,
  `Fecha de nacimiento: ${formatDay(member.birthDate)}`,
  `Género: ${GENDER_NAMES[member.gender]}`,
  `Correo: ${ownAddressOf(member) || 'no tiene'}`,
  ...(member.carer ? [`Administra su póliza: ${fullName(member.carer)}`] : []),
  `Teléfono: ${formatPhone(member.phone)}`,
  `Domicilio: ${member.address}, ${member.city}, ${member.country}`,
  `Productor: ${member.producer?.name ?? 'ninguno'}`,
  `Cuenta creada: ${formatInstant(member.createdAt)}`,
  `Consentimiento para datos de salud: ${member.healthConsent ? formatInstant(member.healthConsent.at) : 'no registrado'}`,
];

const policies = ({ terms }: Member) =>
  terms.map(({ policyNumber, startsOn, ending }) => {
    const end = ending ? `. ${ENDING_NAMES[ending.reason]}: ${formatDay(ending.endsOn)}` : '';
    return `Póliza ${policyNumber}, desde el ${formatDay(startsOn)}${end}`;
  });

const listed = (parts: Part[]) =>
  parts.flatMap(({ rule: { title, summaryLine }, records }) =>
    summaryLine ? section(title, records.map(summaryLine)) : [],
  );

const counted = (parts: Part[]) =>
  parts
    .filter(({ rule, records }) => !rule.summaryLine && !rule.isSingle && records.length > 0)
    .map(({ rule, records }) => `${rule.title} ("${rule.key}"): ${records.length}`);

/** The law asks for the answer in plain words, which JSON is not. */
export function writeSummary(
  { settings, today }: Context,
  member: Member,
  parts: Part[],
  files: { included: string[]; omitted: string[] },
): string {
  const { brand, company, emails } = settings;
  return [
    section(`Sus datos en ${brand} al ${formatDay(today)}`, [
      `Responsable: ${company.legalName}, ${company.address}.`,
      'Este es un resumen. El registro completo está en datos.json, con los importes en centavos.',
      'Sus certificados y comprobantes de pago se descargan desde su cuenta.',
      `Si algo no se entiende o está mal, escriba a ${emails.support}.`,
    ]),
    section('Titular', identity(member)),
    section(
      'Grupo familiar',
      member.family.map((each) => `${fullName(each)}, nacimiento: ${formatDay(each.birthDate)}`),
    ),
    section('Cobertura', [
      `Estado: ${STATE_NAMES[stateOn(member.membership, today)]}`,
      ...policies(member),
    ]),
    ...listed(parts),
    section('Otros registros que están en datos.json', counted(parts)),
    section('Archivos incluidos', files.included),
    ...(files.omitted.length > 0
      ? [
          section(
            `Archivos que no entraron por su tamaño: pídalos a ${emails.support}`,
            files.omitted,
          ),
        ]
      : []),
  ].join('\r\n');
}
