import { settings } from '@cobijo/domain/shared/settings';
import { linkCarriesCode } from '@/lib/consultation-link';
import type { Part } from '../document';

/** Where Google Cloud's regions are, by how their names begin. Any other is given by name alone. */
const REGION_PLACES = {
  'southamerica-east': 'San Pablo, Brasil',
  'southamerica-west': 'Santiago, Chile',
  'us-': 'Estados Unidos',
  'europe-': 'Europa',
};

const { insurer, region } = settings;
const place = Object.entries(REGION_PLACES).find(([start]) => region.startsWith(start));
const hosting = `la región ${region} de Google Cloud${place ? ` (${place[1]})` : ''}`;

export const RECIPIENTS: Part = {
  id: 'destinatarios',
  title: 'Quién los recibe',
  articles: [
    {
      id: 'quien-los-ve',
      title: 'Quién puede verlos',
      body: [
        {
          definitions: {
            Administración:
              'Nuestros administradores acceden a sus datos para revisar pagos, administrar su cobertura y atender sus pedidos.',
            'La aseguradora': `${insurer.name} recibe sus datos de identidad, de contacto, de cobertura y de salud para evaluar su ingreso y administrar el seguro.`,
            'Quien administra su póliza':
              'Si otra persona la contrató por usted, o usted la invitó, ve todo lo que hay ' +
              'en su cuenta, incluidos sus datos de salud, y recibe sus avisos. ' +
              'Usted puede quitarle el acceso desde su perfil o pidiéndonoslo. ' +
              'De esa persona guardamos el nombre, el CUIL, la fecha de nacimiento, el ' +
              'correo y el teléfono, y el productor del titular ve su nombre y su teléfono.',
            'Su productor':
              'Si tiene uno, ve su nombre, DNI, correo, teléfono, plan, número de póliza, ' +
              'fechas, estado de la cobertura, si tiene débito automático y los importes que ' +
              'pagó o adeuda. De un siniestro ve el número, la fecha de la denuncia y el ' +
              'estado, y solo si usted elige compartirlo. ' +
              '**No ve** su declaración de salud, sus certificados, su fecha de nacimiento ' +
              'ni su domicilio.',
          },
        },
      ],
    },
    {
      id: 'verificacion',
      title: 'La página de verificación',
      body: [
        'Su certificado y cada credencial llevan un código, también en forma de QR, para que ' +
          'una farmacia o un prestador compruebe su cobertura. ' +
          '**Quien tenga ese código puede ver**, sin iniciar sesión, su nombre, los últimos ' +
          'dígitos de su DNI, su plan, si hoy está cubierto y entre qué fechas.',
        'El código de una credencial muestra solo a esa persona. El del certificado muestra además el nombre, los últimos dígitos del DNI y la fecha de ingreso de los familiares cubiertos.',
        'Esa página no muestra datos de salud ni el motivo por el que terminó una cobertura, y pide a los buscadores que no la publiquen. Comparta el código solo con quien deba consultarla.',
      ],
    },
    {
      id: 'proveedores',
      title: 'Proveedores que usamos',
      body: [
        {
          definitions: {
            'Google Firebase':
              'Aloja el sitio, las cuentas, la base de datos y los archivos, incluida su declaración jurada.',
            'Mercado Pago':
              'Procesa los pagos con tarjeta y el débito automático. ' +
              'Le enviamos su correo, el identificador de su cuenta, el plan, el importe y ' +
              'el DNI de su productor. Los datos de la tarjeta se ingresan en Mercado Pago y ' +
              'no los guardamos.',
            SendGrid:
              'Envía nuestros correos, por lo que recibe su dirección y el contenido de cada mensaje. Tenemos desactivado el seguimiento de aperturas y de clics.',
            ...(linkCarriesCode && {
              'El prestador de telemedicina':
                'Cuando usted abre una consulta desde su cuenta, recibe el código de la credencial del paciente, con el que puede usar la [página de verificación](#verificacion).',
            }),
            'Google reCAPTCHA':
              'Distingue a las personas de los programas automáticos en formularios como el ' +
              'de registro. Para eso Google recibe su dirección IP y datos de su navegador, ' +
              'según su [política de privacidad](https://policies.google.com/privacy?hl=es).',
          },
        },
      ],
    },
    {
      id: 'transferencia-internacional',
      title: 'Transferencia al exterior',
      body: [
        'Sus datos, incluidos los de salud, se alojan **fuera de la Argentina**, en ' +
          `${hosting}. Los servicios de inicio de sesión, de correo y de reCAPTCHA pueden ` +
          'tratar los datos que reciben en Estados Unidos y en otros países.',
        'La normativa argentina no reconoce a todos los países un nivel adecuado de ' +
          'protección de datos; no se lo reconoce, por ejemplo, a Brasil ni a Estados Unidos. ' +
          'Por eso el [consentimiento que le pedimos](#datos-de-salud) menciona expresamente ' +
          'los servidores en el exterior (artículo 12 de la Ley N° 25.326 y su reglamentación).',
      ],
    },
  ],
};
