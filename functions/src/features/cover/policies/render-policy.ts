import {
  FAMILY,
  GENERAL_EXCLUSION_COUNT,
  HOSPITAL_STAY,
  MAIN_EXCLUSIONS,
  POLICY_TERM,
} from '@cobijo/domain/catalogue/policy';
import type { ParticularConditions } from '@cobijo/domain/cover/policies/particular-conditions';
import type { Exclusion } from '@cobijo/domain/cover/underwriting/records';
import { isCovered } from '@cobijo/domain/membership/states';
import { RELATION_NAMES } from '@cobijo/domain/people/members/relative';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { settings } from '@cobijo/domain/shared/settings';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import { drawHeading, drawRows, drawTable } from '../../../platform/pdf/blocks';
import { finishWithLetterhead } from '../../../platform/pdf/letterhead';
import { FULL_WIDTH, inset, Sheet } from '../../../platform/pdf/sheet';
import { COLORS, TEXT } from '../../../platform/pdf/theme';
import {
  dateRows,
  describeLimit,
  describeState,
  describeWait,
  partyRows,
  premiumRows,
} from './policy-rows';

export interface PolicyContent {
  conditions: ParticularConditions;
  /** Null for the copy without health facts, which reads the same whether or not there are any. */
  exclusions: Pick<Exclusion, 'personId' | 'text' | 'from'>[] | null;
  siteUrl: string;
}

const TITLE = 'Condiciones particulares';
const SMALL = { ...TEXT.body, size: 8.5 };

function drawNote(sheet: Sheet, text: string): void {
  sheet.y += 4;
  sheet.write(text, TEXT.label);
}

function drawTitle(sheet: Sheet, { conditions, exclusions, siteUrl }: PolicyContent): void {
  sheet.y -= 12;
  sheet.write(TITLE, TEXT.title);
  sheet.write(
    `Póliza ${conditions.policyNumber} · Seguro de salud${exclusions ? '' : ' · Copia sin datos de salud'}`,
    TEXT.lead,
  );
  sheet.y += 10;
  const padding = 12;
  const column = inset(FULL_WIDTH, padding);
  const state = `Estado al ${formatDay(conditions.issuedOn)}: ${describeState(conditions)}`;
  const stateStyle = {
    ...TEXT.value,
    ...(!isCovered(conditions.state) && { color: COLORS.danger }),
  };
  const caveat =
    `Este documento reúne los datos de su póliza según los registros de ${settings.brand}. ` +
    `Ante cualquier diferencia, rige el texto de la póliza emitida por la aseguradora. ` +
    `Las condiciones generales y específicas se resumen en ${siteUrl.replace(/^https:\/\//, '')}${siteRoutes.terms}`;
  const height =
    sheet.heightOf(state, stateStyle, column) + 4 + sheet.heightOf(caveat, TEXT.body, column);
  sheet.panel(sheet.y, height + 2 * padding);
  sheet.y += padding;
  sheet.write(state, stateStyle, column);
  sheet.y += 4;
  sheet.write(caveat, TEXT.body, column);
  sheet.y += padding;
}

function drawPeople(sheet: Sheet, { people }: ParticularConditions): void {
  sheet.reserve(100);
  drawHeading(sheet, 'Personas aseguradas');
  const rows = people.map(({ name, cuil, relation, enteredOn, leavesOn }) => [
    name,
    relation ? RELATION_NAMES[relation] : 'Titular',
    formatCuil(cuil) || 'No informado',
    enteredOn ? formatDay(enteredOn) : 'No informado',
    leavesOn ? formatDay(leavesOn) : '',
  ]);
  const head = ['Nombre', 'Vínculo', 'CUIL', 'Ingreso', 'Baja desde'];
  const count = people.some(({ leavesOn }) => leavesOn) ? 5 : 4;
  const fit = <Cell>(cells: Cell[]) => cells.slice(0, count);
  drawTable(
    sheet,
    { head: fit(head), rows: rows.map(fit), shares: fit([31, 23, 18, 15, 13]) },
    SMALL,
  );
  if (people.length > 1)
    drawNote(
      sheet,
      'Los familiares tienen el plan del titular, sin cuota adicional, y están cubiertos mientras lo esté el titular. ' +
        `La cobertura de los hijos termina con el mes en que cumplen ${FAMILY.childAgeLimit} años, salvo la excepción que prevé la póliza.`,
    );
}

function drawBenefits(sheet: Sheet, { benefits }: ParticularConditions): void {
  sheet.reserve(200);
  drawHeading(sheet, 'Coberturas, sumas aseguradas y carencias');
  const rows = benefits.map((each) => [each.name, describeLimit(each), describeWait(each)]);
  drawTable(sheet, { head: ['Cobertura', 'Tope', 'Carencia'], rows, shares: [43, 42, 15] }, SMALL);
  drawNote(
    sheet,
    'Los topes son por persona y por año de póliza, y el tope en pesos es uno solo para todas las indemnizaciones. ' +
      `La renta diaria se paga hasta ${HOSPITAL_STAY.maxMonthsPerYear} meses por año, y desde el primer día si la internación llega a ${HOSPITAL_STAY.firstPaidDay}. ` +
      'Un aumento de tope cumple su propia carencia.',
  );
}

/** Benefits with the same wait start together, so one stands for each wait. */
function drawStarts(sheet: Sheet, { benefits, people }: ParticularConditions): void {
  const waits = [...new Map(benefits.map((each) => [describeWait(each), each.id]))];
  const known = people.filter(({ enteredOn }) => enteredOn);
  sheet.reserve(140);
  drawHeading(sheet, 'Desde qué día rige cada cobertura, según su carencia');
  const rows = known.map(({ name, starts }) => [
    name,
    ...waits.map(([, id]) => (starts[id] ? formatDay(starts[id]) : 'No llega')),
  ]);
  const head = ['Persona', ...waits.map(([wait]) => wait)];
  drawTable(sheet, { head, rows, shares: [2, ...waits.map(() => 1)] }, { ...SMALL, size: 8 });
  if (rows.some((cells) => cells.includes('No llega')))
    drawNote(sheet, '«No llega»: su cobertura termina antes de cumplir esa carencia.');
  if (known.length < people.length)
    drawNote(
      sheet,
      'No tenemos la fecha de ingreso del titular: cuente cada carencia desde la que figura en su póliza original.',
    );
}

function drawExclusions(sheet: Sheet, { conditions, exclusions }: PolicyContent): void {
  drawHeading(sheet, 'Exclusiones particulares');
  if (!exclusions) {
    sheet.write(
      'Esta copia no informa si las hay, porque son datos de salud. Eso consta en la versión completa, que el titular descarga de su cuenta.',
    );
  } else if (exclusions.length === 0) {
    sheet.write('Ninguna en nuestros registros, a la fecha de este documento.');
  }
  for (const { id, name } of conditions.people) {
    for (const { text, from } of exclusions?.filter(({ personId }) => personId === id) ?? []) {
      sheet.y += 4;
      sheet.reserve(40);
      sheet.write(`${name}, desde el ${formatDay(from)}`, { ...TEXT.body, weight: 'bold' });
      // Line by line, so that a long text runs on to the next page.
      for (const line of sheet.linesOf(text, TEXT.body, FULL_WIDTH)) sheet.write(line);
    }
  }
  if (conditions.isImported)
    drawNote(
      sheet,
      'Su alta es anterior a este sitio: rige también lo que excluya su póliza original.',
    );
  drawHeading(sheet, 'Exclusiones generales');
  sheet.write(
    `No se cubren, entre otros, los siniestros que sean consecuencia de: ${MAIN_EXCLUSIONS.join('; ').toLowerCase()}. ` +
      `La póliza enumera las ${GENERAL_EXCLUSION_COUNT} exclusiones generales y define su alcance.`,
  );
}

export async function renderPolicy(content: PolicyContent): Promise<Uint8Array> {
  const { conditions } = content;
  const { policyNumber, issuedOn, state, endsOn } = conditions;
  const sheet = await Sheet.create(`${TITLE}, póliza ${policyNumber}`);
  drawTitle(sheet, content);
  drawHeading(sheet, 'Partes');
  drawRows(sheet, partyRows(conditions));
  drawHeading(sheet, 'Vigencia');
  drawRows(sheet, dateRows(conditions));
  if (isCovered(state) && !endsOn)
    drawNote(
      sheet,
      `Se renueva automáticamente por períodos de ${POLICY_TERM.years * 12} meses, mientras se paguen las cuotas.`,
    );
  drawHeading(sheet, 'Plan y cuota');
  drawRows(sheet, premiumRows(conditions));
  drawPeople(sheet, conditions);
  drawBenefits(sheet, conditions);
  drawStarts(sheet, conditions);
  drawExclusions(sheet, content);
  return finishWithLetterhead(sheet, `Póliza ${policyNumber} · Emitido el ${formatDay(issuedOn)}`);
}
