/** The articles of the terms that a rejection may cite. Each id is its address on the terms page. */
export const ARTICLE_TITLES = {
  'inicio-de-la-cobertura': 'Desde cuándo está cubierto',
  suspension: 'Suspensión por falta de pago',
  caducidad: 'Caducidad',
  'fin-de-la-cobertura': 'Fin de la cobertura de cada asegurado',
  carencias: 'Períodos de carencia',
  'planes-y-limites': 'Planes y límites',
  'denuncia-tardia': 'Denuncia fuera de plazo',
  'informes-medicos': 'Informes médicos',
  'auditoria-medica': 'Auditoría médica',
  'declaracion-jurada': 'Declaración jurada y reticencia',
  exclusiones: 'Exclusiones generales',
  'exclusion-por-maternidad': 'Exclusión por maternidad',
  'renta-diaria': 'Renta diaria por internación',
  'enfermedades-graves': 'Diagnóstico de enfermedades graves',
  'intervenciones-quirurgicas': 'Intervenciones quirúrgicas',
  trasplantes: 'Trasplantes de órganos',
  'protesis-y-ortesis': 'Prótesis y órtesis',
  fracturas: 'Fractura de huesos',
  'recien-nacido': 'Internación del recién nacido',
  'cuidados-prolongados': 'Cuidados prolongados',
  'drogas-oncologicas': 'Adicional de drogas oncológicas',
  histocompatibilidad: 'Adicional de histocompatibilidad',
} as const;

export type ArticleId = keyof typeof ARTICLE_TITLES;
export const ARTICLE_IDS = Object.keys(ARTICLE_TITLES) as ArticleId[];
