// Each benefit's own conditions. What only a document can show is left for the reviewer.
import {
  FRACTURE_CONSEQUENCE_YEARS,
  HISTOCOMPATIBILITY_CODES,
  HOSPITAL_STAY,
  LONG_TERM_CARE,
  NEWBORN,
  PROSTHESIS_RENEWAL_YEARS,
} from '../../catalogue/policy';
import { addDays, addMonths, daysBetween, latest, type Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { CLAIM_TYPES } from './claim-types';
import { ACTIVITIES, dayCount, FRACTURE_SITES } from './labels';
import type { Check, Claim, ClaimBenefit, ClaimFacts } from './records';

type Line = [outcome: Check['outcome'], title: string, detail: string];
type Earlier = Pick<Claim, 'number' | 'eventOn' | 'dischargedOn' | 'instalments'>;

interface Case extends ClaimFacts {
  reportedOn: Day;
  today: Day;
  /** The person's accepted claims for this benefit, of earlier days. */
  earlier: Earlier[];
}

/** Both its first and its last day count. */
export const stayLength = (
  { eventOn, dischargedOn }: Pick<ClaimFacts, 'eventOn' | 'dischargedOn'>,
  today: Day,
) => daysBetween(eventOn, dischargedOn ?? today) + 1;

const PRESCRIBED: Line = [
  'review',
  'Indicación médica',
  'La internación debe estar prescripta por un médico. Si fue domiciliaria, requiere además su informe y su consentimiento.',
];

function stay(facts: Case): Line[] {
  const days = stayLength(facts, facts.today);
  const { firstPaidDay } = HOSPITAL_STAY;
  const length = `${facts.dischargedOn ? 'Duró' : 'Lleva'} ${dayCount(days)}`;
  const duration: Line =
    days >= firstPaidDay
      ? ['met', 'Duración', `${length}, y se paga desde el primero.`]
      : ['failed', 'Duración', `${length}. Se paga, desde el primero, si llega a ${firstPaidDay}.`];
  return [duration, PRESCRIBED];
}

function newborn({ bornOn, eventOn }: Case): Line[] {
  const { admissionDaysOfLife } = NEWBORN;
  const rule = `Debe ocurrir en los primeros ${admissionDaysOfLife} días de vida.`;
  const age: Line = bornOn
    ? [
        eventOn < addDays(bornOn, admissionDaysOfLife) ? 'met' : 'failed',
        'Edad del bebé',
        `La internación empezó en su día ${daysBetween(bornOn, eventOn) + 1} de vida. ${rule}`,
      ]
    : ['review', 'Edad del bebé', `No se informó el día del nacimiento. ${rule}`];
  const birth = 'La persona asegurada debe ser la madre, y el bebé debe haber nacido con vida.';
  return [age, ['review', 'Nacimiento', birth], PRESCRIBED];
}

function fracture({ fractureSite, eventOn, reportedOn }: Case): Line[] {
  const lastDay = addMonths(eventOn, 12 * FRACTURE_CONSEQUENCE_YEARS);
  const site = fractureSite ? FRACTURE_SITES[fractureSite] : 'No se informó el hueso';
  return [
    ['review', 'Ubicación', `${site}. El importe de cada grupo consta en la póliza.`],
    [
      reportedOn <= lastDay ? 'met' : 'review',
      'Consecuencias',
      `Se cubren las que se manifiesten hasta el ${formatDay(lastDay)}.`,
    ],
  ];
}

function prosthesis({ replacesFrom, eventOn, earlier }: Case): Line[] {
  const { usual, shorter } = PROSTHESIS_RENEWAL_YEARS;
  const [first, ...rest] = earlier.map((claim) => claim.eventOn);
  const last = replacesFrom ?? (first && latest(first, ...rest));
  if (!last) return [['met', 'Renovación', 'No consta una prótesis anterior.']];
  const hasLasted = (years: number) => eventOn >= addMonths(last, 12 * years);
  // An earlier claim may be for another part of the body, so only the member's own word rules it out.
  const isTooSoon = replacesFrom && !hasLasted(shorter);
  return [
    [
      hasLasted(usual) ? 'met' : isTooSoon ? 'failed' : 'review',
      'Renovación',
      `La anterior es del ${formatDay(last)}. Se renuevan cada ${usual} años, y algunas cada ${shorter}.`,
    ],
  ];
}

function care({ activities, eventOn, earlier }: Case): Line[] {
  const { activitiesLost, recurrenceMonths } = LONG_TERM_CARE;
  const rule = `Se requieren al menos ${activitiesLost}.`;
  const lost = activities?.map((each) => ACTIVITIES[each].toLowerCase());
  const title = 'Actividades de la vida diaria';
  const dependence: Line = lost
    ? [
        lost.length >= activitiesLost ? 'met' : 'failed',
        title,
        `No puede: ${lost.join(', ')}. ${rule}`,
      ]
    : ['review', title, `No se informó cuáles no puede realizar. ${rule}`];
  const recurrences = earlier
    .filter(({ dischargedOn, instalments }) => {
      const endedOn = dischargedOn ?? instalments.at(-1)?.setOn;
      return endedOn && eventOn <= addMonths(endedOn, recurrenceMonths);
    })
    .map(({ number }): Line => [
      'review',
      'Recaída',
      `Pasaron ${recurrenceMonths} meses o menos desde el siniestro ${number}. Si la causa es la misma, es su continuación.`,
    ]);
  const term =
    'El plazo máximo del beneficio y la edad máxima de permanencia constan en la póliza.';
  return [dependence, ...recurrences, ['review', 'Plazo', term]];
}

function study({ studyCode }: Case): Line[] {
  const { first, last } = HISTOCOMPATIBILITY_CODES;
  const rule = `Se cubren los códigos ${first} a ${last}.`;
  if (!studyCode) return [['review', 'Código del estudio', `No se informó. ${rule}`]];
  const isListed = first <= studyCode && studyCode <= last;
  return [[isListed ? 'met' : 'failed', 'Código del estudio', `Es el ${studyCode}. ${rule}`]];
}

const listed = (detail: string) => (): Line[] => [['review', 'Alcance de la póliza', detail]];
const illness = listed(
  'Debe ser una enfermedad prevista en la póliza. La alternativa B exige un período de supervivencia.',
);
const operation = listed('Debe ser una intervención prevista en la póliza.');

const CONDITIONS: Record<ClaimBenefit, (facts: Case) => Line[]> = {
  'daily-allowance': stay,
  newborn,
  fracture,
  prostheses: prosthesis,
  'long-term-care': care,
  histocompatibility: study,
  'serious-illness': illness,
  'renal-failure': illness,
  surgery: listed(
    'Debe ser una intervención prevista en la póliza. La cirugía cardíaca, el parto y la evacuación uterina tienen otra carencia.',
  ),
  'cardiac-and-birth': operation,
  'uterine-evacuation': operation,
  transplant: listed('Debe ser un trasplante previsto en la póliza.'),
  oncology: listed('Deben ser drogas previstas en la póliza.'),
};

export const conditionChecks = (facts: Case): Check[] =>
  CONDITIONS[facts.benefit](facts).map(([outcome, title, detail]) => ({
    id: 'condition',
    outcome,
    title,
    detail,
    article: CLAIM_TYPES[facts.benefit].article,
  }));
