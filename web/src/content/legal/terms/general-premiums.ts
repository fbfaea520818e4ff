import { GRACE_DAYS, PREMIUM_CHANGE, REINSTATEMENT_MONTHS } from '@cobijo/domain/catalogue/policy';
import type { Article } from '../document';
import { days, months } from '../wording';

export const PREMIUM_ARTICLES: Article[] = [
  {
    id: 'prima',
    title: 'Cálculo de la prima',
    body: [
      'La prima es el precio del seguro y se calcula a partir de una tasa.',
      {
        only: 'individual',
        body: ['Se aplica la tasa individual que corresponde al grupo de edad del asegurado.'],
      },
      {
        only: 'group',
        body: [
          'Puede aplicarse una tasa promedio: se multiplica la tasa individual de cada asegurado por su capital, se suman los resultados y el total se divide por la suma de los capitales.',
        ],
      },
    ],
  },
  {
    id: 'premio',
    title: 'Premio',
    body: [
      'El premio es el importe total a pagar. Se compone de la prima más los gastos, los impuestos, las tasas y los sellados.',
    ],
  },
  {
    id: 'ajuste-de-primas',
    title: 'Ajuste de las primas',
    body: [
      'La aseguradora puede ajustar las primas en cada aniversario de la póliza. ' +
        `Debe avisarlo con al menos **${days(PREMIUM_CHANGE.noticeDays)}** de anticipación, y ` +
        `el tomador tiene **${days(PREMIUM_CHANGE.objectionDays)}** para objetar el cambio.`,
    ],
  },
  {
    id: 'plazo-de-gracia',
    title: 'Plazo de gracia',
    body: [
      `Vencida una prima, hay un plazo de gracia de **${days(GRACE_DAYS)}** para pagarla. Durante ese plazo la cobertura se mantiene.`,
      'Los hechos anteriores al pago de la primera prima no están cubiertos.',
    ],
  },
  {
    id: 'suspension',
    title: 'Suspensión por falta de pago',
    body: [
      'Si el plazo de gracia termina sin que se haya pagado, la cobertura queda suspendida. Lo que ocurra durante la suspensión no está cubierto.',
    ],
  },
  {
    id: 'rehabilitacion',
    title: 'Rehabilitación',
    body: [
      `Dentro de los **${months(REINSTATEMENT_MONTHS)}** siguientes al fin del plazo de ` +
        'gracia, el tomador puede rehabilitar la póliza pagando todas las primas vencidas. ' +
        'Un pago parcial no la rehabilita.',
      'La cobertura vuelve a regir a la hora cero del día siguiente al del pago.',
    ],
  },
  {
    id: 'caducidad',
    title: 'Caducidad',
    body: [
      'Vencido el plazo de [rehabilitación](#rehabilitacion), caducan los derechos que otorga la póliza. Subsisten las obligaciones que la aseguradora tuviera pendientes.',
      'Volver a contratar es un nuevo ingreso, con otra declaración jurada y nuevas [carencias](#carencias).',
    ],
  },
];
