import { settings } from '../../shared/settings';

/** What entitles someone to enrol another person, or to sign their declaration. */
export const CAPACITIES = ['consent', 'representative'] as const;
export type Capacity = (typeof CAPACITIES)[number];

export const CAPACITY_NAMES: Record<Capacity, string> = {
  consent: 'con su consentimiento',
  representative: 'como su representante legal',
};

/** The holder's record names the version that their carer accepted: change it with the text. */
export const CARER_CONSENT = {
  version: 'carer-2026-12',
  text:
    `En nombre de esta persona, autorizo a ${settings.company.legalName} y a ` +
    `${settings.insurer.name} a tratar sus datos de salud, incluso en servidores fuera de la ` +
    'Argentina, solo para evaluar su ingreso y administrar su cobertura. Sin ellos no es posible ' +
    'contratar el plan. Le informé que puede pedir verlos, corregirlos o suprimirlos (Ley 25.326).',
};
