import {
  FAMILY,
  INDEX_ADJUSTMENT_NOTICE_DAYS,
  RETIREE_OPTION,
} from '@cobijo/domain/catalogue/policy';
import type { Part } from '../document';
import { days, years } from '../wording';

export const ANNEX_CLAUSES: Part = {
  id: 'clausulas-anexas',
  title: 'Cláusulas anexas',
  intro:
    'Completan las condiciones generales. Consulte en su póliza cuáles forman parte de su contrato.',
  numberedAs: 'Cláusula',
  articles: [
    {
      id: 'moneda-extranjera',
      title: 'Operaciones en moneda extranjera',
      body: [
        'Se refiere a las operaciones pactadas en moneda extranjera. Su detalle consta en la póliza.',
      ],
    },
    {
      id: 'prorroga-automatica',
      title: 'Prórroga automática',
      body: [
        'Se refiere a la prórroga automática del contrato. Su detalle consta en la póliza; vea también [vigencia y renovación](#vigencia).',
      ],
    },
    {
      id: 'ajuste-de-capitales',
      title: 'Ajuste de los capitales asegurados',
      body: [
        `El ajuste de los capitales por un índice se avisa con al menos **${days(INDEX_ADJUSTMENT_NOTICE_DAYS)}** de anticipación. El índice y la forma de aplicarlo constan en la póliza.`,
      ],
    },
    {
      id: 'interpretacion',
      title: 'Interpretación',
      body: [
        'Se refiere a cómo deben interpretarse los términos del contrato. Su detalle consta en la póliza.',
      ],
    },
    {
      id: 'opcion-para-jubilados',
      title: 'Opción para jubilados',
      body: [
        'Para ejercerla se requiere haber estado asegurado durante ' +
          `**${years(RETIREE_OPTION.insuredYears)}** y dar aviso con un plazo de ` +
          `**${days(RETIREE_OPTION.noticeDays)}**. Su alcance consta en la póliza.`,
      ],
    },
    {
      id: 'reduccion-de-capitales',
      title: 'Reducción de capitales',
      body: [
        'Se refiere a la reducción de los capitales asegurados. Su detalle consta en la póliza.',
      ],
    },
    {
      id: 'conyuge-o-conviviente',
      title: 'Familia: cónyuge o conviviente',
      body: [
        'El cónyuge o conviviente puede estar cubierto como asegurado familiar del titular, si no supera la [edad máxima de ingreso](#personas-asegurables).',
      ],
    },
    {
      id: 'hijos',
      title: 'Familia: hijos',
      body: [
        `Pueden estar cubiertos los hijos solteros menores de **${years(FAMILY.childAgeLimit)}**. El límite de edad no rige para los hijos con incapacidad total.`,
      ],
    },
    {
      id: 'nacimiento-o-matrimonio',
      title: 'Familia: altas por nacimiento o matrimonio',
      body: [
        `La incorporación de un recién nacido o de un cónyuge debe solicitarse dentro de los **${days(FAMILY.additionDays)}** del nacimiento o del matrimonio.`,
      ],
    },
    {
      id: 'cambios-en-la-familia',
      title: 'Familia: aviso de cambios',
      body: [
        'Los cambios en el grupo familiar deben comunicarse al tomador dentro de los ' +
          `**${days(FAMILY.changeNoticeDays)}**. ` +
          'Perder la condición de familiar es una causa de [fin de la ' +
          'cobertura](#fin-de-la-cobertura).',
      ],
    },
    {
      id: 'hijos-como-titulares',
      title: 'Familia: hijos que pasan a ser titulares',
      body: [
        `Los hijos que dejan de ser asegurados familiares por cumplir ${years(FAMILY.childAgeLimit)} o por contraer matrimonio pasan a ser asegurados titulares.`,
      ],
    },
    {
      id: 'conyuge-sobreviviente',
      title: 'Familia: cónyuge sobreviviente',
      body: [
        'Si el titular fallece, su cónyuge puede continuar en el seguro como asegurado titular.',
      ],
    },
  ],
};
