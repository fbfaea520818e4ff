import { formatDay } from '../../shared/calendar/format';
import { benefitOf } from '../benefits/benefits';
import { isLasting } from './claim-types';
import { ACTIVITIES, FRACTURE_SITES } from './labels';
import type { Claim, ClaimBenefit } from './records';

/** The policy's name for it, such as "Renta diaria por internación". */
export const benefitName = (benefit: ClaimBenefit) =>
  benefit === 'long-term-care' ? 'Cuidados prolongados' : benefitOf(benefit).name;

/** What was reported, as rows of a label and a value. */
export function describeFacts(claim: Claim): [label: string, value: string][] {
  const { benefit, dischargedOn, bornOn, fractureSite, replacesFrom, babies } = claim;
  const lasts = isLasting(benefit);
  const rows: [string, string | null | undefined][] = [
    [benefit === 'newborn' ? 'Madre' : 'Persona asegurada', claim.personName],
    ['Cobertura', benefitName(benefit)],
    [lasts ? 'Primer día' : 'Día del hecho', formatDay(claim.eventOn)],
    ['Último día', dischargedOn ? formatDay(dischargedOn) : lasts ? 'Sin informar' : null],
    ['Nacimiento', bornOn && formatDay(bornOn)],
    ['Bebés internados', babies?.toString()],
    ['Hueso', fractureSite && FRACTURE_SITES[fractureSite]],
    ['No puede', claim.activities?.map((each) => ACTIVITIES[each]).join(', ')],
    ['Prótesis anterior', replacesFrom && formatDay(replacesFrom)],
    ['Código del estudio', claim.studyCode],
  ];
  return rows.filter((row): row is [string, string] => !!row[1]);
}
