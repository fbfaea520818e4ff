import {
  GENERAL_EXCLUSION_COUNT,
  MAIN_EXCLUSIONS,
  MATERNITY_EXCLUSION_DAYS,
} from '@cobijo/domain/catalogue/policy';
import type { Part } from '../document';
import { days } from '../wording';
import { WAITING_TABLE } from './waiting-periods';

export const LIMITS: Part = {
  id: 'carencias-y-exclusiones',
  title: 'Carencias y exclusiones',
  articles: [
    {
      id: 'carencias',
      title: 'Períodos de carencia',
      body: [
        'La carencia es el tiempo que debe pasar desde el ingreso de una persona para que pueda usar una cobertura. Salvo pacto en contrario, rigen las siguientes:',
        { table: WAITING_TABLE },
        'Las carencias vuelven a cumplirse con cada nuevo ingreso y con cada aumento de capital. No vuelven a empezar con la [rehabilitación](#rehabilitacion).',
      ],
    },
    {
      id: 'exclusiones',
      title: 'Exclusiones generales',
      body: [
        'El seguro no cubre, entre otros, los siniestros que sean consecuencia de:',
        { list: MAIN_EXCLUSIONS.map((exclusion) => `${exclusion}.`) },
        `**Esta lista no es completa.** La póliza enumera ${GENERAL_EXCLUSION_COUNT} exclusiones generales, en sus incisos a) a t), y define el alcance de cada una.`,
      ],
    },
    {
      id: 'exclusion-por-maternidad',
      title: 'Exclusión por maternidad',
      body: [
        `En las coberturas en que la póliza excluye la maternidad, la exclusión se extiende hasta **${days(MATERNITY_EXCLUSION_DAYS)}** después del parto.`,
      ],
    },
  ],
};
