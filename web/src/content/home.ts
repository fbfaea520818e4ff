import {
  ANNUAL_DISCOUNT_PERCENT,
  PHARMACY_DISCOUNT_PERCENT,
} from '@cobijo/domain/catalogue/advertised-policy';
import { settings } from '@cobijo/domain/shared/settings';
import video from './media/home.mp4';
import poster from './media/home.webp';

export const HOME = {
  title: 'Telemedicina y cobertura de salud',
  description:
    'Consultas médicas por videollamada, respaldo económico ante una internación o una enfermedad grave y descuentos en farmacias. Contrate su plan en línea.',
};

export const HERO = {
  eyebrow: 'Telemedicina y cobertura de salud',
  heading: 'Un médico cerca.',
  headingEnd: 'Un respaldo cuando más importa.',
  lead: 'Consulte por videollamada desde el día del pago y cuente con un respaldo económico ante una internación, una cirugía o una enfermedad grave.',
  action: 'Ver los planes',
  secondAction: 'Hablar con un asesor',
  note: `Cobertura emitida por ${settings.insurer.name}`,
  film: { video, poster, pause: 'Pausar el video', play: 'Reproducir el video' },
};

export const HIGHLIGHTS = {
  consultation: {
    title: 'Atención sin sala de espera',
    text: 'Consultas a demanda por videollamada, esté donde esté.',
  },
  indemnity: {
    title: 'Dinero cuando hace falta',
    text: 'Indemnización y renta diaria por internación, según su plan.',
  },
  pharmacy: {
    title: `${PHARMACY_DISCOUNT_PERCENT}% menos en farmacias`,
    text: 'El descuento está incluido en todos los planes.',
  },
};

export const SERVICES = {
  eyebrow: 'Salud digital',
  heading: 'Mucho más que una videollamada',
  lead: 'Del primer síntoma al medicamento, sin salir de su casa.',
  action: 'Conocer la telemedicina',
};

export const HOW_IT_WORKS = {
  eyebrow: 'Cómo funciona',
  heading: 'Se contrata en línea, en cuatro pasos',
  lead: 'Puede dejar el trámite y retomarlo cuando quiera, desde cualquier dispositivo.',
  steps: [
    { title: 'Elija su plan', text: 'Compare las coberturas y cree su cuenta con sus datos.' },
    {
      title: 'Declare su salud',
      text: 'Responda la declaración jurada en pantalla, o súbala en PDF.',
    },
    {
      title: 'Pague como prefiera',
      text: `Con Mercado Pago o transferencia. El pago anual tiene un ${ANNUAL_DISCOUNT_PERCENT}% de descuento.`,
    },
    {
      title: 'Empiece a usarlo',
      text: 'Consulte por videollamada y siga su cobertura desde su cuenta.',
    },
  ],
};

export const ABOUT = {
  eyebrow: 'Sobre nosotros',
  heading: 'Cobijo es tener a quién recurrir',
  lead:
    'Un problema de salud trae dos preocupaciones: ' +
    'quién lo atiende y cómo se pagan las cuentas mientras tanto. ' +
    `${settings.brand} reúne las dos respuestas en un solo plan, con precios y condiciones a ` +
    'la vista antes de pagar.',
};

export const APP = {
  eyebrow: 'La app',
  heading: 'El consultorio, en su bolsillo',
  lead: 'Descargue la app y atiéndase desde su teléfono, en casa o de viaje.',
  storePrefix: 'Descargar en',
};
