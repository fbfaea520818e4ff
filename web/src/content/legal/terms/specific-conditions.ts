import {
  CLAIM_NOTICE_DAYS,
  FRACTURE_CONSEQUENCE_YEARS,
  HISTOCOMPATIBILITY_CODES,
  HISTOCOMPATIBILITY_REPORT_DAYS,
  HOSPITAL_STAY,
  LONG_TERM_CARE,
  MECHANICAL_RESPIRATION_MAX_DAYS,
  NEWBORN,
  ONCOLOGY_DOCUMENT_DAYS,
  PROSTHESIS_RENEWAL_YEARS,
} from '@cobijo/domain/catalogue/policy';
import type { Part } from '../document';
import { days, months, years } from '../wording';
import { waitOf } from './waiting-periods';

const DAILY_ACTIVITIES = ['Bañarse.', 'Alimentarse.', 'Vestirse.', 'Higienizarse.', 'Trasladarse.'];

const ALTERNATIVES_A_TO_D =
  'Se ofrece en las alternativas A, B, C y D, cuyo detalle consta en la póliza.';

export const SPECIFIC_CONDITIONS: Part = {
  id: 'condiciones-especificas',
  title: 'Condiciones específicas',
  intro:
    'El seguro es modular: cada cobertura tiene sus propias condiciones y algunas admiten alternativas. Consulte en su póliza cuáles contrató y con qué capital.',
  numberedAs: 'Cobertura',
  articles: [
    {
      id: 'enfermedades-graves',
      title: 'Diagnóstico de enfermedades graves',
      body: [
        'Indemniza el diagnóstico de una enfermedad grave de las previstas en la póliza. Tiene estas alternativas:',
        {
          definitions: {
            'Alternativa A': 'Sin período de supervivencia.',
            'Alternativa B': 'Con período de supervivencia, cuya duración consta en la póliza.',
          },
        },
        `La carencia es de ${waitOf('serious-illness')}; para la insuficiencia renal, de ${waitOf('renal-failure')}.`,
      ],
    },
    {
      id: 'intervenciones-quirurgicas',
      title: 'Intervenciones quirúrgicas',
      body: [
        'Indemniza las intervenciones quirúrgicas previstas en la póliza.',
        `La carencia es de ${waitOf('surgery')}. ` +
          'Para la evacuación uterina del segundo trimestre es de ' +
          `${waitOf('uterine-evacuation')}, y para la cirugía cardíaca y el parto, de ` +
          `${waitOf('cardiac-and-birth')}.`,
      ],
    },
    {
      id: 'trasplantes',
      title: 'Trasplantes de órganos',
      body: [
        `Indemniza los trasplantes de órganos previstos en la póliza. La carencia es de ${waitOf('transplant')}.`,
      ],
    },
    {
      id: 'protesis-y-ortesis',
      title: 'Prótesis y órtesis',
      body: [
        'Cubre las prótesis y órtesis previstas en la póliza. ' +
          `Su renovación se reconoce cada **${years(PROSTHESIS_RENEWAL_YEARS.usual)}** o, para ` +
          `algunas de ellas, cada **${years(PROSTHESIS_RENEWAL_YEARS.shorter)}**.`,
        `La carencia es de ${waitOf('prostheses')}.`,
      ],
    },
    {
      id: 'renta-diaria',
      title: 'Renta diaria por internación',
      body: [
        `Paga una suma por cada día de internación, hasta el [límite de su plan](#planes-y-limites). ${ALTERNATIVES_A_TO_D}`,
        {
          list: [
            'La internación debe ser prescripta por un médico.',
            `Las internaciones de menos de ${days(HOSPITAL_STAY.firstPaidDay)} no están cubiertas.`,
            `Si la internación llega a los **${days(HOSPITAL_STAY.firstPaidDay)}**, se paga en forma retroactiva desde el primero.`,
            `Se pagan como máximo **${months(HOSPITAL_STAY.maxMonthsPerYear)}** por año.`,
          ],
        },
        `La carencia es de ${waitOf('daily-allowance')}.`,
      ],
    },
    {
      id: 'renta-por-internacion',
      title: 'Renta según el tipo de internación',
      body: [
        'Paga una renta por la internación prescripta por un médico. Se ofrece en las alternativas A a N, que la póliza detalla y que comprenden:',
        {
          list: [
            'Internación en terapia intensiva.',
            'Internación clínica.',
            'Internación quirúrgica.',
            'Internación por cualquier causa, con atención domiciliaria.',
            'Internación por accidente, con atención domiciliaria.',
          ],
        },
        'La internación domiciliaria requiere el informe y el consentimiento del médico ' +
          'tratante. El adicional diario por asistencia respiratoria mecánica se paga por ' +
          `**${days(MECHANICAL_RESPIRATION_MAX_DAYS)}** como máximo.`,
        `La carencia es de ${waitOf('long-term-care')}.`,
      ],
    },
    {
      id: 'cuidados-prolongados',
      title: 'Cuidados prolongados',
      body: [
        `Corresponde cuando el asegurado no puede realizar **al menos ${LONG_TERM_CARE.activitiesLost} de estas ${DAILY_ACTIVITIES.length} actividades** de la vida diaria:`,
        { list: DAILY_ACTIVITIES },
        ALTERNATIVES_A_TO_D,
        'El beneficio termina cuando se ha pagado por su plazo máximo, o el primer día del mes siguiente a aquel en que el asegurado alcanza la edad máxima de permanencia.',
        `Si la incapacidad reaparece por la misma causa dentro de los **${months(LONG_TERM_CARE.recurrenceMonths)}**, se la considera continuación de la anterior.`,
        `La carencia es de ${waitOf('long-term-care')}, igual que la de la [renta según el tipo de internación](#renta-por-internacion).`,
      ],
    },
    {
      id: 'fracturas',
      title: 'Fractura de huesos',
      body: [
        'Indemniza las fracturas según su ubicación, con los importes que fija la póliza para cada grupo:',
        {
          list: [
            'Cadera, pelvis o cuello.',
            'Cráneo u omóplato.',
            'Fémur, clavícula o esternón.',
            'Húmero, rótula o codo.',
            'Antebrazo, pierna o mandíbula.',
            'Muñeca, pómulo, tobillo, mano o pie.',
            'Vértebra o costilla.',
          ],
        },
        `La fractura debe [denunciarse](#denuncia) dentro de los ${days(CLAIM_NOTICE_DAYS)}, y sus consecuencias deben manifestarse en el plazo de **${years(FRACTURE_CONSEQUENCE_YEARS)}**.`,
      ],
    },
    {
      id: 'recien-nacido',
      title: 'Internación del recién nacido',
      body: [
        `Paga al asegurado titular un beneficio diario por la internación del recién nacido. ${ALTERNATIVES_A_TO_D} Se requiere que:`,
        {
          list: [
            'La madre también esté asegurada.',
            'El niño haya nacido con vida.',
            `La internación ocurra dentro de sus primeros **${days(NEWBORN.admissionDaysOfLife)}** de vida.`,
          ],
        },
        `En los nacimientos múltiples se paga, como máximo, **${NEWBORN.multipleBirthFactor} veces** el beneficio diario.`,
        `La carencia es de ${waitOf('newborn')}.`,
      ],
    },
    {
      id: 'drogas-oncologicas',
      title: 'Adicional de drogas oncológicas',
      body: [
        `Cubre las drogas oncológicas con el alcance que fija la póliza. La documentación debe presentarse dentro de los **${days(ONCOLOGY_DOCUMENT_DAYS)}**.`,
        `La carencia es de ${waitOf('oncology')}.`,
      ],
    },
    {
      id: 'histocompatibilidad',
      title: 'Adicional de histocompatibilidad',
      body: [
        'Cubre los estudios de histocompatibilidad de los códigos ' +
          `${HISTOCOMPATIBILITY_CODES.first} a ${HISTOCOMPATIBILITY_CODES.last}. ` +
          'El informe debe presentarse dentro de los ' +
          `**${days(HISTOCOMPATIBILITY_REPORT_DAYS)}** de realizado el estudio.`,
        `La carencia es de ${waitOf('histocompatibility')}.`,
      ],
    },
  ],
};
