import { settings } from '../../shared/settings';

/** A member's record names the version that they accepted: change it whenever the text changes. */
export const HEALTH_CONSENT = {
  version: '2026-12',
  text:
    `Autorizo expresamente a ${settings.company.legalName} y a ${settings.insurer.name} a tratar ` +
    'mis datos de salud, incluso en servidores fuera de la Argentina, solo para evaluar mi ingreso ' +
    'y administrar mi cobertura. No estoy obligado a darlos, pero sin ellos no es posible contratar ' +
    'el plan. Puedo pedir verlos, corregirlos o suprimirlos (Ley 25.326).',
};
