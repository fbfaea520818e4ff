// What each benefit asks of the person who reports it, in everyday words.
import type { ArticleId } from './articles';
import type { ClaimBenefit, ClaimFacts } from './records';

/** The facts that only some benefits ask for. */
type Detail = Exclude<keyof ClaimFacts, 'personId' | 'benefit' | 'eventOn'>;

interface ClaimType {
  /** As the member would say it of themselves. */
  phrase: string;
  article: ArticleId;
  /** Set for a special case, which the form offers once this other benefit is chosen. */
  caseOf?: ClaimBenefit;
  /** The label of each input, in the order in which it is asked. */
  asks: { personId: string; eventOn: string } & Partial<Record<Detail, string>> & {
      description: string;
    };
  /** Which limit it draws on: the year's indemnity, or the year's days of one daily benefit. */
  pool: 'indemnity' | 'stay-days' | 'newborn-days';
}

const ILLNESS = {
  article: 'enfermedades-graves',
  asks: {
    personId: '¿Quién recibió el diagnóstico?',
    eventOn: 'Día del diagnóstico',
    description: '¿Cuál es el diagnóstico?',
  },
  pool: 'indemnity',
} as const;

const SURGERY = {
  article: 'intervenciones-quirurgicas',
  asks: {
    personId: '¿A quién operaron?',
    eventOn: 'Día de la operación',
    description: '¿De qué fue la operación, y dónde se hizo?',
  },
  pool: 'indemnity',
} as const;

export const CLAIM_TYPES: Record<ClaimBenefit, ClaimType> = {
  'daily-allowance': {
    phrase: 'Me internaron',
    article: 'renta-diaria',
    asks: {
      personId: '¿A quién internaron?',
      eventOn: 'Día de ingreso',
      dischargedOn: 'Día del alta, si ya se la dieron',
      description: '¿Por qué fue la internación, y dónde?',
    },
    pool: 'stay-days',
  },
  surgery: { ...SURGERY, phrase: 'Me operaron' },
  'cardiac-and-birth': {
    ...SURGERY,
    phrase: 'Fue una cirugía del corazón o un parto',
    caseOf: 'surgery',
  },
  'uterine-evacuation': {
    ...SURGERY,
    phrase: 'Fue una evacuación uterina del segundo trimestre',
    caseOf: 'surgery',
  },
  'serious-illness': { ...ILLNESS, phrase: 'Me diagnosticaron una enfermedad grave' },
  'renal-failure': {
    ...ILLNESS,
    phrase: 'Es una insuficiencia renal',
    caseOf: 'serious-illness',
  },
  fracture: {
    phrase: 'Me fracturé un hueso',
    article: 'fracturas',
    asks: {
      personId: '¿Quién se fracturó?',
      eventOn: 'Día de la fractura',
      fractureSite: '¿Qué hueso?',
      description: '¿Cómo ocurrió?',
    },
    pool: 'indemnity',
  },
  transplant: {
    phrase: 'Me hicieron un trasplante',
    article: 'trasplantes',
    asks: {
      personId: '¿Quién recibió el trasplante?',
      eventOn: 'Día del trasplante',
      description: '¿De qué órgano, y dónde se hizo?',
    },
    pool: 'indemnity',
  },
  prostheses: {
    phrase: 'Me colocaron una prótesis o una órtesis',
    article: 'protesis-y-ortesis',
    asks: {
      personId: '¿Para quién es?',
      eventOn: 'Día en que se colocó',
      replacesFrom: 'Si reemplaza a otra, ¿cuándo se colocó la anterior?',
      description: '¿Qué prótesis u órtesis es?',
    },
    pool: 'indemnity',
  },
  newborn: {
    phrase: 'Internaron a mi bebé recién nacido',
    article: 'recien-nacido',
    asks: {
      personId: '¿Quién es la madre?',
      bornOn: 'Día del nacimiento',
      eventOn: 'Día de ingreso del bebé',
      dischargedOn: 'Día del alta, si ya se la dieron',
      babies: '¿Cuántos bebés quedaron internados?',
      description: '¿Por qué fue la internación, y dónde?',
    },
    pool: 'newborn-days',
  },
  'long-term-care': {
    phrase: 'Necesito ayuda para la vida diaria',
    article: 'cuidados-prolongados',
    asks: {
      personId: '¿Quién necesita ayuda?',
      eventOn: '¿Desde qué día?',
      dischargedOn: 'Si ya no la necesita, ¿hasta qué día?',
      activities: '¿Qué no puede hacer sin ayuda?',
      description: '¿Cuál es la causa?',
    },
    pool: 'indemnity',
  },
  oncology: {
    phrase: 'Me indicaron drogas oncológicas',
    article: 'drogas-oncologicas',
    asks: {
      personId: '¿Para quién son?',
      eventOn: 'Día de la indicación',
      description: '¿Qué tratamiento le indicaron?',
    },
    pool: 'indemnity',
  },
  histocompatibility: {
    phrase: 'Me hicieron un estudio de histocompatibilidad',
    article: 'histocompatibilidad',
    asks: {
      personId: '¿A quién se lo hicieron?',
      eventOn: 'Día del estudio',
      studyCode: 'Código del estudio, si lo sabe',
      description: '¿Para qué se hizo, y dónde?',
    },
    pool: 'indemnity',
  },
};

export const CLAIM_BENEFITS = Object.keys(CLAIM_TYPES) as ClaimBenefit[];

/** It lasts, and so may be paid in instalments. */
export const isLasting = (benefit: ClaimBenefit) => 'dischargedOn' in CLAIM_TYPES[benefit].asks;

type Given = Pick<ClaimFacts, 'personId' | 'benefit' | 'eventOn'> & {
  [Name in Detail]?: ClaimFacts[Name] | '';
};

/** Keeps only what the benefit asks for. */
export function factsOf(given: Given): ClaimFacts {
  const { personId, benefit, eventOn } = given;
  const asked = <Name extends Detail>(name: Name) =>
    ((name in CLAIM_TYPES[benefit].asks && given[name]) || null) as ClaimFacts[Name];
  const activities = asked('activities');
  return {
    personId,
    benefit,
    eventOn,
    dischargedOn: asked('dischargedOn'),
    fractureSite: asked('fractureSite'),
    bornOn: asked('bornOn'),
    babies: asked('babies'),
    activities: activities?.length ? [...new Set(activities)] : null,
    replacesFrom: asked('replacesFrom'),
    studyCode: asked('studyCode'),
  };
}
