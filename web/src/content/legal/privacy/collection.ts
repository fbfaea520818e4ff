import { HEALTH_CONSENT } from '@cobijo/domain/catalogue/legal/health-consent';
import { settings } from '@cobijo/domain/shared/settings';
import { paths } from '@/lib/paths';
import type { Part } from '../document';
import { mailLink, phoneLink } from '../wording';

const { company, emails } = settings;

export const COLLECTION: Part = {
  id: 'sus-datos',
  title: 'Sus datos',
  articles: [
    {
      id: 'responsable',
      title: 'Quién es el responsable',
      body: [
        'Sus datos forman parte de una base de datos electrónica cuyo responsable es ' +
          `**${company.legalName}**, CUIT ${company.cuit}, con domicilio en ` +
          `${company.address}. Puede escribirnos a ${mailLink(emails.support)} o llamarnos al ` +
          `${phoneLink(company.phone)}.`,
      ],
    },
    {
      id: 'datos-y-finalidad',
      title: 'Qué datos reunimos y para qué',
      body: [
        {
          definitions: {
            Identidad:
              'Nombre, apellido, CUIL (que contiene su DNI), fecha de nacimiento y género. Sirven para identificarlo como asegurado, comprobar la edad de ingreso y emitir sus certificados.',
            'Contacto y acceso':
              'Correo electrónico, teléfono, dirección, ciudad, país y contraseña. ' +
              'Sirven para que ingrese a su cuenta y para enviarle comprobantes y avisos ' +
              'sobre su cobertura. No podemos leer su contraseña.',
            Salud:
              'Su declaración jurada, con la fecha en que la presentó. ' +
              'Si la revisamos, también los mensajes y documentos de esa revisión, la ' +
              'decisión y las exclusiones que acepte. ' +
              'Sirven para evaluar su ingreso y administrar su cobertura.',
            Siniestros:
              'Lo que nos cuenta al denunciar uno, los documentos médicos que agregue, sus ' +
              'mensajes y la decisión. También el nombre, el CUIL y la cuenta de quien ' +
              'cobra. Sirven para evaluarlo y pagarlo.',
            Cobertura:
              'Plan, número de póliza, fechas, estado, certificados y productor elegido. ' +
              'Si incorpora familiares, también la identidad, el vínculo y la declaración de ' +
              'cada uno y, si usted lo indica, su teléfono.',
            Pagos:
              'Importe, fecha, medio y resultado de cada pago. ' +
              'De una transferencia, su referencia y el comprobante que adjunte; ' +
              'de Mercado Pago, el número de operación y el correo de quien pagó. ' +
              'Sirven para acreditarlos y llevar la contabilidad.',
            Actividad:
              'Las operaciones hechas sobre su cuenta, los correos que le enviamos y la dirección IP desde la que se conecta. Sirven para saber quién hizo cada cambio y para frenar abusos.',
            Productores:
              'Si usted es productor: nombre, DNI, matrícula, organización, correo, teléfono ' +
              'y comisiones. Sirven para aprobar su alta, asignarle ventas y que los ' +
              'clientes puedan elegirlo y contactarlo.',
          },
        },
      ],
    },
    {
      id: 'datos-de-salud',
      title: 'Sus datos de salud',
      body: [
        'Los datos de salud son datos sensibles, y nadie puede ser obligado a darlos. Los tratamos con su consentimiento expreso, que le pedimos en una casilla aparte, con este texto:',
        { highlight: [`«${HEALTH_CONSENT.text}»`] },
        'Guardamos qué versión aceptó y cuándo. ' +
          'En este sitio, solo usted y nuestros administradores pueden abrir su declaración, y ' +
          'cada vez que lo hace un administrador queda registrado. ' +
          'Nunca la enviamos en los avisos por correo.',
        'Las consultas médicas se realizan fuera de este sitio, que no recibe ni guarda su contenido.',
      ],
    },
    {
      id: 'datos-obligatorios',
      title: 'Qué respuestas son obligatorias',
      body: [
        'Puede recorrer el sitio sin registrarse. ' +
          'Para contratar son obligatorios los datos de identidad, contacto y acceso, el ' +
          'consentimiento y todas las respuestas de la declaración jurada. ' +
          'Son optativos el productor y el comprobante de una transferencia, y en el género ' +
          'puede elegir «Prefiero no decirlo».',
        {
          definitions: {
            'Si no los da':
              'No podremos crear su cuenta o, si falta la declaración, darle cobertura.',
            'Si son inexactos':
              'Puede dejar de recibir nuestros avisos o demorarse la acreditación de un pago. ' +
              'Una falsedad u omisión en la declaración jurada, aun de buena fe, [puede anular ' +
              `el seguro](${paths.terms}#declaracion-jurada).`,
          },
        },
      ],
    },
    {
      id: 'navegador',
      title: 'Qué queda en su navegador',
      body: [
        'No usamos cookies de publicidad ni herramientas de medición de audiencia. El sitio guarda en su navegador:',
        {
          list: [
            'El plan que eligió y el productor cuyo enlace lo trajo, para retomar la compra.',
            'Su sesión, con el identificador, el correo y el tipo de su cuenta, hasta que la cierre.',
            'Si tiene una póliza, su plan, su último estado conocido y la credencial de cada ' +
              'persona asegurada, con su nombre, su DNI y su código, para que pueda verlos sin ' +
              'conexión. Se borran al cerrar la sesión.',
            'Lo mismo de cada persona a su cargo cuya cuenta haya abierto en ese equipo. Se borra también cuando usted deja de administrar su póliza.',
            'Lo que escribió en los formularios de registro, de datos personales y de transferencia, para que no lo pierda al recargar. Se descarta al cerrar la pestaña o la sesión.',
          ],
        },
        'Nunca guarda allí su contraseña, su declaración de salud ni lo que escribe sobre un siniestro. En los formularios protegidos con reCAPTCHA, Google puede usar sus propias cookies.',
      ],
    },
  ],
};
