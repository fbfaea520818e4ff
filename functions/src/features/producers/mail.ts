import { fullName } from '@cobijo/domain/people/members/records';
import { formatRate } from '@cobijo/domain/shared/rate';
import type { ProducerMail } from '@cobijo/domain/producers/mail';
import type { Producer } from '@cobijo/domain/producers/records';
import { collections } from '@cobijo/domain/registry/collections';
import { formatPhone } from '@cobijo/domain/shared/identifiers/phone';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import { findUser } from '../../platform/auth/auth-users';
import { verifyAddressLink } from '../../platform/auth/firebase-auth-links';
import type { Context } from '../../platform/context';
import type { Letter } from '../../platform/mail/letter';
import type { Templates, Template } from '../../platform/mail/template';
import { read } from '../../platform/store';

// Anyone can sign up under any address, so nothing sent to a producer repeats what was typed.

const NOT_YOURS = 'Si usted no lo pidió, no use el enlace y avísenos respondiendo este mensaje.';

const aboutProducer =
  <Input extends { producerId: string }>(
    write: (context: Context, producer: Producer, queued: Input) => Promise<Letter | null>,
  ) =>
  async (context: Context, queued: Input) => {
    const producer = await read(context, collections.producers.doc(queued.producerId));
    return producer && write(context, producer, queued);
  };

/** The end of a letter to someone who has yet to confirm their address. Null for anyone else. */
async function askToConfirm(context: Context, { id, email }: Producer) {
  const user = await findUser(context, id);
  if (user?.email !== email || user.emailVerified || user.disabled) return null;
  const url = await verifyAddressLink(context, email);
  return { button: { label: 'Confirmar mi correo', url }, notes: [NOT_YOURS] };
}

const toCompany = ({ siteUrl }: Context, producer: Producer): Letter => ({
  subject: `Solicitud de productor: ${fullName(producer)}`,
  heading: 'Un productor espera su aprobación',
  paragraphs: ['Compruebe su matrícula en el registro de la SSN antes de aprobarlo.'],
  facts: [
    {
      rows: [
        ['Nombre', fullName(producer)],
        ['DNI', producer.dni || 'Sin informar'],
        ['Matrícula', producer.licence || 'Sin informar'],
        ['Broker', producer.broker],
        ['Correo', producer.email],
        ['Teléfono', formatPhone(producer.phone)],
      ],
    },
  ],
  button: { label: 'Revisar la solicitud', url: siteUrl + siteRoutes.adminProducers },
});

const signedUp: Template<'producer-signed-up'> = aboutProducer(
  async (context, producer, { reader }) => {
    if (producer.status !== 'pending') return null;
    if (reader === 'company') return toCompany(context, producer);
    const confirmation = await askToConfirm(context, producer);
    return {
      subject: `Recibimos su solicitud para ser productor de ${context.settings.brand}`,
      heading: 'Recibimos su solicitud',
      paragraphs: [
        'Vamos a revisar sus datos y su matrícula, y le avisaremos la decisión a esta dirección.',
        ...(confirmation ? ['Mientras tanto, confirme su correo: lo necesita para ingresar.'] : []),
      ],
      ...confirmation,
    };
  },
);

const address: Template<'producer-address'> = aboutProducer(async (context, producer) => {
  const confirmation = await askToConfirm(context, producer);
  return (
    confirmation && {
      subject: `Confirme su correo en ${context.settings.brand}`,
      heading: 'Confirme su correo',
      paragraphs: ['Lo necesita para ingresar al portal de productores.'],
      ...confirmation,
    }
  );
});

async function approval(context: Context, producer: Producer): Promise<Letter> {
  const confirmation = await askToConfirm(context, producer);
  return {
    subject: `Su cuenta de productor de ${context.settings.brand} está aprobada`,
    heading: 'Ya puede vender con nosotros',
    paragraphs: [
      'En el portal tiene sus enlaces de venta, el estado de cada asegurado y sus comisiones.',
      ...(confirmation ? ['Para ingresar solo falta que confirme su correo.'] : []),
    ],
    facts: [{ rows: [['Comisión sobre lo cobrado', formatRate(producer.commissionRate)]] }],
    button: { label: 'Ingresar al portal', url: context.siteUrl + siteRoutes.producerLogin },
    ...confirmation,
  };
}

const REFUSALS = {
  rejected: {
    heading: 'No pudimos aprobar su solicitud de productor',
    text: 'Revisamos sus datos y por ahora no podemos darle el alta.',
  },
  suspended: {
    heading: 'Su cuenta de productor está suspendida',
    text: 'Mientras dure la suspensión no puede ver su cartera ni vender, y los pagos de sus asegurados no generan comisión. Lo que ya ganó se conserva.',
  },
};

const verdict: Template<'producer-reviewed'> = aboutProducer(async (context, producer, queued) => {
  const { status, statusReason, revision } = producer;
  if (revision !== queued.revision || status === 'pending') return null;
  if (status === 'approved') return approval(context, producer);
  const { heading, text } = REFUSALS[status];
  return {
    subject: heading,
    heading,
    paragraphs: [text],
    facts: [{ rows: [['Motivo', statusReason ?? '']] }],
    notes: [`Si cree que es un error, escríbanos a ${context.settings.emails.support}.`],
  };
});

export const producerTemplates: Templates<ProducerMail> = {
  'producer-signed-up': signedUp,
  'producer-address': address,
  'producer-reviewed': verdict,
};
