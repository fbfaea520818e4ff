import { formatDay, formatInstant } from '@cobijo/domain/shared/calendar/format';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { formatPhone } from '@cobijo/domain/shared/identifiers/phone';
import { ENDING_NAMES } from '@cobijo/domain/membership/ending';
import { stateOn } from '@cobijo/domain/membership/standing';
import { STATE_NAMES } from '@cobijo/domain/membership/states';
import { formatMoney } from '@cobijo/domain/shared/money';
import { fullName, GENDER_NAMES, type Member } from '@cobijo/domain/people/members/records';
import { PAYMENT_METHOD_NAMES } from '@cobijo/domain/billing/ledger/records';
import { KIND_NAMES, STATUS_NAMES } from '@cobijo/domain/rights/requests/wording';
import type { Context } from '../../../platform/context';
import type { Gathered } from './gather';

const section = (title: string, lines: string[]) =>
  [title.toUpperCase(), ...(lines.length > 0 ? lines : ['No hay.']), ''].join('\r\n');

const identity = (member: Member) => [
  `Nombre: ${fullName(member)}`,
  `CUIL: ${formatCuil(member.cuil)}`,
  `Fecha de nacimiento: ${formatDay(member.birthDate)}`,
  `Género: ${GENDER_NAMES[member.gender]}`,
  `Correo: ${member.email}`,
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

/** The law asks for the answer in plain words, which JSON is not. */
export function writeSummary(
  { settings, today }: Context,
  member: Member,
  { payments, requests }: Gathered,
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
    section(
      'Pagos',
      payments.map(
        ({ paidOn, method, amount }) =>
          `${formatDay(paidOn)}: ${formatMoney(amount)} (${PAYMENT_METHOD_NAMES[method]})`,
      ),
    ),
    section(
      'Solicitudes',
      requests.map(
        ({ requestedOn, kind, code, status }) =>
          `${formatDay(requestedOn)}: ${KIND_NAMES[kind]}, ${code} (${STATUS_NAMES[status]})`,
      ),
    ),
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
