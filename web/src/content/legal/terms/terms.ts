import { WITHDRAWAL_DAYS } from '@cobijo/domain/catalogue/policy';
import { settings } from '@cobijo/domain/shared/settings';
import type { LegalDocument } from '../document';
import { days } from '../wording';
import { ANNEX_CLAUSES } from './annex-clauses';
import { CLAIM_ARTICLES } from './general-claims';
import { CONTRACT_ARTICLES } from './general-contract';
import { ENDING_ARTICLES } from './general-ending';
import { PREMIUM_ARTICLES } from './general-premiums';
import { LIMITS } from './limits';
import { PURCHASE } from './purchase';
import { SPECIFIC_CONDITIONS } from './specific-conditions';

export const TERMS: LegalDocument = {
  title: 'Términos y condiciones',
  lead: `Qué cubren los planes de ${settings.brand}, desde cuándo, qué queda afuera y qué plazos tiene cada parte.`,
  revisedIn: '2026-12',
  notices: [
    {
      tone: 'info',
      title: 'Este texto es un resumen de la póliza',
      text: `Los títulos, el orden y la numeración son nuestros. Ante cualquier diferencia con la póliza que emite ${settings.insurer.name}, **rige el texto de la aseguradora**.`,
    },
    {
      tone: 'success',
      title: `Tiene ${days(WITHDRAWAL_DAYS)} para arrepentirse`,
      text: 'Puede dejar sin efecto la contratación, sin costo, y recuperar lo que pagó. Vea [cómo ejercer este derecho](#arrepentimiento).',
    },
  ],
  parts: [
    PURCHASE,
    {
      id: 'condiciones-generales',
      title: 'Condiciones generales',
      intro:
        'Rigen el seguro de salud modular, que puede contratarse como póliza individual o colectiva. Lo que vale para una sola de ellas está señalado; el resto es común a ambas.',
      numberedAs: 'Artículo',
      hasVersions: true,
      articles: [...CONTRACT_ARTICLES, ...PREMIUM_ARTICLES, ...ENDING_ARTICLES, ...CLAIM_ARTICLES],
    },
    ANNEX_CLAUSES,
    SPECIFIC_CONDITIONS,
    LIMITS,
  ],
};
