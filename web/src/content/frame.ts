// The header and the footer of every public page.
import { settings } from '@cobijo/domain/shared/settings';
import { paths } from '@/lib/paths';

const { company, insurer, links } = settings;

export const FRAME = {
  navigation: 'Principal',
  menu: 'Menú',
  openMenu: 'Abrir el menú',
  close: 'Cerrar',
  schedule: 'Agendar una llamada',
  tagline: 'Telemedicina y cobertura de salud para vivir a resguardo.',
  contact: 'Contacto',
  chat: 'Escríbanos por chat',
  plans: 'Planes',
  information: 'Información',
  telemedicine: 'Telemedicina',
  faqs: 'Preguntas frecuentes',
  terms: 'Términos y condiciones',
  privacy: 'Política de privacidad',
  producers: 'Portal de productores',
};

export type FrameTexts = typeof FRAME;

export const NAVIGATION = {
  home: 'Inicio',
  products: 'Productos',
  about: 'Nosotros',
  faqs: 'Preguntas',
  login: 'Ingresar',
  account: 'Mi Cuenta',
};

// What follows is required by law, so it is in Spanish on every page. Ask counsel before rewording.

export const CONSUMER_RIGHTS = {
  label: 'Arrepentimiento y baja',
  links: [
    { label: 'Botón de Arrepentimiento', to: paths.withdrawal },
    { label: 'Botón de Baja de Servicio', to: paths.cancellation },
  ],
};

export const LEGAL_LINKS = [
  {
    label: 'Defensa de las y los Consumidores. Para reclamos ingrese aquí',
    href: links.consumerDefence,
  },
  {
    label: 'Contratos de adhesión - Ley N° 24.240 de Defensa del Consumidor',
    href: links.adhesionContract,
  },
];

export const SSN = {
  name: 'Superintendencia de Seguros de la Nación',
  role: 'Órgano de control',
  phone: '0800-666-8400',
  site: 'www.argentina.gob.ar/ssn',
  notice:
    `Cobertura emitida por ${insurer.name}, n.º de inscripción en la SSN ${insurer.ssnNumber}. ` +
    'La aseguradora dispone de un Servicio de Atención al Asegurado para sus consultas y ' +
    `reclamos: ${insurer.customerServicePhone}. ` +
    'Si su reclamo no se resuelve, puede dirigirse a la SSN por teléfono o a ' +
    'consultas@ssn.gob.ar.',
};

export const COMPANY = [company.legalName, `CUIT ${company.cuit}`, company.address];
