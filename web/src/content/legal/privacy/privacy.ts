// This text describes what the code does. Revisit it with any new record, provider or stored value.
import { settings } from '@cobijo/domain/shared/settings';
import type { LegalDocument } from '../document';
import { COLLECTION } from './collection';
import { RECIPIENTS } from './recipients';
import { RIGHTS } from './rights';

export const PRIVACY: LegalDocument = {
  title: 'Política de privacidad',
  lead: `Qué datos suyos trata ${settings.brand}, para qué, quién puede verlos y cómo ejercer los derechos que le da la Ley N° 25.326.`,
  revisedIn: '2026-12',
  notices: [
    {
      tone: 'info',
      title: 'Lo esencial',
      text:
        'Usamos sus datos para darle su cobertura y administrarla. ' +
        'Su productor no ve su declaración de salud, y nosotros no vemos el número de su ' +
        'tarjeta. Puede pedir [ver, corregir o suprimir sus datos](#derechos) cuando quiera.',
    },
  ],
  parts: [COLLECTION, RECIPIENTS, RIGHTS],
};
