import { AAIP_LEGEND } from '@cobijo/domain/catalogue/legal/aaip-legend';
import { DATA_RIGHTS } from '@cobijo/domain/catalogue/policy';
import { settings } from '@cobijo/domain/shared/settings';
import { paths } from '@/lib/paths';
import type { Part } from '../document';
import { days, mailLink, months } from '../wording';

export const RIGHTS: Part = {
  id: 'sus-derechos',
  title: 'Sus derechos',
  articles: [
    {
      id: 'derechos',
      title: 'Acceso, rectificación y supresión',
      body: [
        {
          definitions: {
            Acceso:
              'Puede pedir los datos que tenemos sobre usted. ' +
              `Le respondemos dentro de los **${days(DATA_RIGHTS.accessDays)} corridos**. ` +
              `Es gratuito una vez cada ${months(DATA_RIGHTS.freeAccessEveryMonths)}.`,
            Rectificación: `Puede pedir que corrijamos o actualicemos un dato. Lo hacemos dentro de los **${days(DATA_RIGHTS.correctionBusinessDays)} hábiles**.`,
            Supresión: `Puede pedir que eliminemos sus datos. Lo hacemos dentro de los **${days(DATA_RIGHTS.correctionBusinessDays)} hábiles**, salvo los que [debemos conservar](#conservacion).`,
          },
        },
        'Estos derechos surgen del artículo 14 y del artículo 16 de la Ley N° 25.326.',
      ],
    },
    {
      id: 'como-ejercerlos',
      title: 'Cómo ejercerlos',
      body: [
        `En [Privacidad y solicitudes](${paths.ownRequests}), dentro de su cuenta, puede ` +
          'descargar una copia de sus datos al instante y sin cargo, o pedir que los ' +
          'corrijamos o los eliminemos. Cada pedido recibe un código de seguimiento y una ' +
          'fecha de vencimiento.',
        `Si no puede ingresar, escriba a ${mailLink(settings.emails.support)} con su nombre, ` +
          'su CUIL y lo que necesita. Podemos pedirle que acredite su identidad, para no ' +
          'entregar sus datos a otra persona. No incluya datos de salud en el mensaje.',
        `También puede actualizar su teléfono y su domicilio en [Mis datos](${paths.profile}), y cambiar su [correo y su contraseña](${paths.signInDetails}).`,
      ],
    },
    {
      id: 'conservacion',
      title: 'Cuánto tiempo los conservamos',
      body: [
        'Conservamos sus datos mientras exista su cuenta; dar de baja el plan no la elimina. ' +
          'Sin sus datos no es posible mantener la cobertura, por lo que antes de eliminarlos ' +
          'la damos de baja y le devolvemos lo que corresponda.',
        'Al eliminarlos borramos su acceso, sus datos y los de su familia, las declaraciones ' +
          'de salud, los certificados y los comprobantes que nos envió. ' +
          'Mantenemos solo el registro contable de sus pagos, con su nombre y su CUIL, que la ' +
          'ley nos obliga a guardar. Lo que ya recibieron la aseguradora o Mercado Pago queda ' +
          'sujeto a sus propias políticas.',
      ],
    },
    {
      id: 'organo-de-control',
      title: 'Órgano de control',
      body: [
        { highlight: [AAIP_LEGEND] },
        'Si no respondemos en plazo o la respuesta no lo satisface, puede [reclamar ante la Agencia](https://www.argentina.gob.ar/aaip).',
      ],
    },
  ],
};
