import { PLANS, type PlanId } from '@cobijo/domain/catalogue/plans';
import {
  CLAIM_NOTICE_DAYS,
  GRACE_DAYS,
  HOSPITAL_STAY,
  PHARMACY_DISCOUNT_PERCENT,
} from '@cobijo/domain/catalogue/policy';
import type { EarlierPolicy, PlanChange } from '@cobijo/domain/cover/certificates/certificates';
import { formatVerificationCode } from '@cobijo/domain/cover/verification/verification';
import { DUE_DATE } from '@cobijo/domain/membership/cover-dates';
import { startDates } from '@cobijo/domain/membership/standing';
import type { Interval } from '@cobijo/domain/membership/types';
import { RELATION_NAMES, type Relation } from '@cobijo/domain/people/members/relative';
import type { Day, Month } from '@cobijo/domain/shared/calendar/days';
import { formatDay, formatMonth } from '@cobijo/domain/shared/calendar/format';
import { dniOf, formatCuil, formatDni } from '@cobijo/domain/shared/identifiers/cuil';
import { formatMoney } from '@cobijo/domain/shared/money';
import { settings } from '@cobijo/domain/shared/settings';
import { drawFacts, drawHeading, drawRows } from '../../../platform/pdf/blocks';
import { finishWithLetterhead } from '../../../platform/pdf/letterhead';
import { drawQrCode } from '../../../platform/pdf/qr-code';
import { FULL_WIDTH, inset, Sheet } from '../../../platform/pdf/sheet';
import { TEXT } from '../../../platform/pdf/theme';

interface CertifiedRelative {
  name: string;
  cuil: string;
  relation: Relation;
  enteredOn: Day;
  coveredDays: Interval[];
}

export interface CertificateContent {
  month: Month;
  issuedOn: Day;
  holderName: string;
  cuil: string;
  planId: PlanId;
  planChanges: PlanChange[];
  policyNumber: string;
  enteredOn: Day | null;
  chargeDate: Day;
  coveredDays: Interval[];
  earlierPolicies?: EarlierPolicy[];
  family: CertifiedRelative[];
  /** The QR leads to `<page>/<code>`. */
  verification: { code: string; page: string };
}

const TITLE = 'Certificado de cobertura';
const QR_SIZE = 108;
const QR_COLUMN = inset(FULL_WIDTH, FULL_WIDTH.width - QR_SIZE, 0);
const BESIDE_QR = inset(FULL_WIDTH, 0, QR_SIZE + 12);

const describeDays = ({ from, through }: Interval) =>
  from === through ? `El ${formatDay(from)}` : `Del ${formatDay(from)} al ${formatDay(through)}`;

function drawTitle(sheet: Sheet, { month, verification }: CertificateContent): void {
  const { code, page } = verification;
  const top = sheet.y - 22;
  drawQrCode(sheet, `${page}/${code}`, top, QR_COLUMN);
  const codeStyle = { ...TEXT.value, size: 9, align: 'center' } as const;
  sheet.textAt(top + QR_SIZE, formatVerificationCode(code), codeStyle, inset(QR_COLUMN, -10));
  sheet.write(TITLE, TEXT.title, BESIDE_QR);
  sheet.write(`Correspondiente a ${formatMonth(month)}`, TEXT.lead, BESIDE_QR);
  sheet.y += 8;
  sheet.write(
    `${settings.brand} certifica que la persona titular tiene la cobertura de este plan, ` +
      `asegurada por ${settings.insurer.name}, en los días que se indican.`,
    TEXT.body,
    BESIDE_QR,
  );
  sheet.y += 4;
  sheet.write(
    `Para verificarla, escanee el QR o ingrese su código en ${page.replace(/^https:\/\//, '')}`,
    TEXT.label,
    BESIDE_QR,
  );
  sheet.y += 10;
}

function drawHolder(sheet: Sheet, { holderName, cuil, policyNumber }: CertificateContent): void {
  const padding = 16;
  const column = inset(FULL_WIDTH, padding);
  // A long name is set smaller, so that the certificate keeps to one page.
  const nameStyle =
    [18, 14]
      .map((size) => ({ ...TEXT.title, size }))
      .find((style) => sheet.linesOf(holderName, style, column).length <= 2) ?? TEXT.value;
  const restHeight = 48;
  sheet.panel(sheet.y, sheet.heightOf(holderName, nameStyle, column) + restHeight + 2 * padding);
  sheet.y += padding;
  sheet.write('Titular', TEXT.label, column);
  sheet.write(holderName, nameStyle, column);
  sheet.y += 10;
  drawFacts(
    sheet,
    [
      ['CUIL', formatCuil(cuil) || 'No informado'],
      ['DNI', formatDni(dniOf(cuil)) || 'No informado'],
      ['Número de póliza', policyNumber],
    ],
    column,
  );
  sheet.y += padding;
}

function drawValidity(sheet: Sheet, content: CertificateContent): void {
  const { coveredDays, chargeDate, earlierPolicies = [] } = content;
  drawHeading(sheet, 'Vigencia');
  drawRows(sheet, [
    ['Días certificados', coveredDays.map(describeDays).join('\n')],
    [DUE_DATE, formatDay(chargeDate)],
    ...earlierPolicies.map((policy): [string, string] => [
      'Póliza anterior',
      [policy.policyNumber, ...policy.coveredDays.map(describeDays)].join('\n'),
    ]),
  ]);
  if (coveredDays.some(({ through }) => through > chargeDate)) {
    sheet.y += 4;
    sheet.write(
      `Los días posteriores al ${formatDay(chargeDate)} corresponden al plazo de gracia de ${GRACE_DAYS} días.`,
      TEXT.label,
    );
  }
}

function drawPlan(sheet: Sheet, { planId, planChanges }: CertificateContent): void {
  const { title, indemnityLimit, dailyHospitalLimit } = PLANS[planId];
  drawHeading(sheet, `Plan ${title}`);
  drawRows(sheet, [
    ['Cobertura indemnizatoria', `Hasta ${formatMoney(indemnityLimit)}`],
    [
      'Renta diaria por internación',
      `Hasta ${formatMoney(dailyHospitalLimit)} por día, máximo ${HOSPITAL_STAY.maxMonthsPerYear} meses por año`,
    ],
    ['Farmacias', `${PHARMACY_DISCOUNT_PERCENT}% de descuento`],
  ]);
  for (const { on, from, to } of planChanges) {
    sheet.y += 4;
    sheet.write(
      `Cambio de plan: ${PLANS[to].title} rige desde el ${formatDay(on)}. Antes de ese día, ${PLANS[from].title}.`,
      TEXT.label,
    );
  }
}

function drawStartDates(sheet: Sheet, enteredOn: Day): void {
  const { indemnity, consultation, benefits } = startDates(enteredOn);
  drawHeading(sheet, 'Inicio de cada cobertura');
  drawRows(sheet, [
    ['Cobertura indemnizatoria', `Desde el ${formatDay(indemnity)}`],
    ['Consultas a demanda', `Desde el ${formatDay(consultation)}`],
    ['Cobertura prestacional', `Desde el ${formatDay(benefits)}`],
  ]);
}

function drawFamily(sheet: Sheet, { family, holderName, policyNumber }: CertificateContent): void {
  sheet.reserve(120);
  drawHeading(sheet, 'Familiares asegurados');
  // This usually opens a second page, which must make sense by itself.
  sheet.write(`En la póliza ${policyNumber}, de ${holderName}.`, TEXT.muted);
  sheet.y += 6;
  drawRows(
    sheet,
    family.map(({ name, cuil, relation, enteredOn, coveredDays }) => [
      `${RELATION_NAMES[relation]}\nIngresó el ${formatDay(enteredOn)}`,
      [`${name}, CUIL\u00a0${formatCuil(cuil)}`, ...coveredDays.map(describeDays)].join('\n'),
    ]),
  );
  sheet.y += 4;
  sheet.write(
    'Tienen el plan de la persona titular. Sus coberturas y carencias se cuentan desde su propio ingreso.',
    TEXT.label,
  );
}

function drawClaims(sheet: Sheet): void {
  const phone = settings.insurer.claimsPhone.replaceAll(' ', '\u00a0');
  drawHeading(sheet, 'Cómo denunciar un siniestro');
  sheet.write(
    `Avise dentro de los ${CLAIM_NOTICE_DAYS} días de la internación, la fractura o el diagnóstico. ` +
      `Escriba a ${settings.emails.claims} o llame al ${phone}, con su número de póliza a mano.`,
  );
  sheet.y += 10;
  sheet.write(
    'Este certificado no reemplaza a la póliza: rigen sus condiciones, carencias y exclusiones. ' +
      'Los días posteriores a su emisión están cubiertos mientras la póliza siga vigente.',
    TEXT.label,
  );
}

export async function renderCertificate(content: CertificateContent): Promise<Uint8Array> {
  const sheet = await Sheet.create(`${TITLE}, ${formatMonth(content.month)}`);
  drawTitle(sheet, content);
  drawHolder(sheet, content);
  drawValidity(sheet, content);
  drawPlan(sheet, content);
  if (content.enteredOn) drawStartDates(sheet, content.enteredOn);
  drawClaims(sheet);
  if (content.family.length > 0) drawFamily(sheet, content);
  return finishWithLetterhead(sheet, `Emitido el ${formatDay(content.issuedOn)}`);
}
