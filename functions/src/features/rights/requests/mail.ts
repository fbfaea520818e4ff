import { CHECK_BEFORE_PAYING, isUnverified } from '@cobijo/domain/billing/ledger/card-refunds';
import { noticeReadersOf } from '@cobijo/domain/people/members/care';
import { isDebitStopping } from '@cobijo/domain/people/members/debit';
import { fullName } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { describeCancelledCover } from '@cobijo/domain/rights/requests/cancelled-cover';
import { lastDayToConfirm } from '@cobijo/domain/rights/requests/deadlines';
import type { RequestMail } from '@cobijo/domain/rights/requests/mail';
import {
  isConfirmedCancellation,
  type MemberRequest,
} from '@cobijo/domain/rights/requests/records';
import { describeRequest, KIND_NAMES } from '@cobijo/domain/rights/requests/wording';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import { newSecretLink } from '../../../platform/auth/own-links';
import type { Context } from '../../../platform/context';
import type { FactList } from '../../../platform/mail/letter';
import { aboutMember, greet, type Templates, type Template } from '../../../platform/mail/template';
import { read } from '../../../platform/store';

const readRequest = (context: Context, id: string) => read(context, collections.requests.doc(id));

const topicOf = ({ kind }: MemberRequest) => KIND_NAMES[kind].toLowerCase();

const factsOf = ({ code, kind, requestedOn }: MemberRequest): FactList[] => [
  {
    rows: [
      ['Código de seguimiento', code],
      ['Solicitud', KIND_NAMES[kind]],
      ['Fecha', formatDay(requestedOn)],
    ],
  },
];

const ownRequestsButton = ({ siteUrl }: Context) => ({
  label: 'Ver mis solicitudes',
  url: siteUrl + siteRoutes.ownRequests,
});

/** It may be a stranger's, so it is the same whatever CUIL was typed and whatever happens next. */
const requestReceived: Template<'request-received'> = async (context, { requestId }) => {
  const request = await readRequest(context, requestId);
  if (!request) return null;
  const { brand, company } = context.settings;
  return {
    subject: `Recibimos su solicitud de ${topicOf(request)}`,
    heading: 'Recibimos su solicitud',
    paragraphs: [
      `Esta dirección no es la de una cuenta de ${brand}, por lo que todavía no podemos confirmar quién la hizo.`,
      `Si contrató con otro correo, busque allí nuestro enlace o ingrese a su cuenta. Si ya no puede, responda este mensaje o llame al ${company.phone} con el código.`,
      'Una vez confirmada, la solicitud cuenta desde esta fecha.',
    ],
    facts: factsOf(request),
    notes: ['Si usted no la hizo, ignore este mensaje.'],
  };
};

const requestToConfirm: Template<'request-to-confirm'> = aboutMember(
  async (context, member, { requestId: id, to }) => {
    const request = await readRequest(context, id);
    const isReader = noticeReadersOf(member).some((reader) => reader.to === to);
    if (request?.status !== 'unconfirmed' || !isReader) return null;
    const title = `Confirme su solicitud de ${topicOf(request)}`;
    const about = { collection: collections.requests, id, address: to };
    return {
      subject: title,
      heading: title,
      paragraphs: [
        greet(member),
        'Recibimos esta solicitud en nuestro sitio. Para que nadie pueda hacerla por usted, no tiene efecto hasta que la confirme.',
        `Puede hacerlo hasta el ${formatDay(lastDayToConfirm(request.requestedOn))}, con el botón o desde su cuenta. Cuenta desde el día en que se pidió.`,
      ],
      facts: factsOf(request),
      button: {
        label: 'Revisar y confirmar',
        // A secret link would outlast a carer's access, so they answer from the account.
        url:
          member.email === to
            ? await newSecretLink(context, siteRoutes.confirmRequest, about)
            : context.siteUrl + siteRoutes.ownRequests,
      },
      notes: [
        'Si usted no la hizo, ignore este mensaje: su plan sigue igual. No reenvíe el enlace.',
      ],
    };
  },
);

function headlineOf(request: MemberRequest): string {
  if (request.kind === 'refund')
    return request.status === 'open' ? 'Su reintegro sigue pendiente' : 'Hicimos su reintegro';
  if (request.status === 'open') return `Recibimos su solicitud de ${topicOf(request)}`;
  return request.effect && request.status === 'done'
    ? `Constancia de ${topicOf(request)}`
    : `Respondimos su solicitud de ${topicOf(request)}`;
}

/** What the member typed and what an admin answered may touch on health, so both stay in the account. */
const requestUpdate: Template<'request-update'> = aboutMember(
  async (context, member, { requestId, status }) => {
    const request = await readRequest(context, requestId);
    if (request?.status !== status) return null;
    const { effect, answer, kind } = request;
    const isOwed = effect?.kind === 'ends' && effect.refund > 0;
    const title = headlineOf(request);
    const ending = isConfirmedCancellation(request) && member.membership.term?.ending;
    return {
      subject: title,
      heading: title,
      paragraphs: [
        greet(member),
        describeRequest(request, isDebitStopping(member)),
        ...(ending ? [describeCancelledCover(member, ending.endsOn, context.today)] : []),
        ...(answer ? ['Puede leer nuestra respuesta en su cuenta.'] : []),
        ...(isOwed
          ? ['Puede seguir el reintegro en su cuenta. Le avisaremos cuando esté hecho.']
          : []),
        ...(kind === 'refund' && status === 'done' && request.refund?.provider !== 'refused'
          ? ['En una tarjeta, puede aparecer recién en el próximo resumen.']
          : []),
      ],
      facts: factsOf(request),
      button: ownRequestsButton(context),
      notes: ['Si no reconoce esta solicitud, responda este mensaje cuanto antes.'],
    };
  },
);

function whatAdminMustDo(request: MemberRequest, name: string): string {
  if (!request.refund) return `La hizo ${name}, y espera una decisión de administración.`;
  return isUnverified(request)
    ? `La devolución a ${name} sigue sin confirmarse. ${CHECK_BEFORE_PAYING}`
    : `Mercado Pago no hizo la devolución a ${name}. Reinténtela, o páguela por transferencia.`;
}

const requestForAdmin: Template<'request-for-admin'> = aboutMember(
  async (context, member, { requestId }) => {
    const request = await readRequest(context, requestId);
    if (request?.status !== 'open' || request.refund?.provider === 'asking') return null;
    const title = `Solicitud de ${topicOf(request)}: vence el ${formatDay(request.dueOn)}`;
    return {
      subject: title,
      heading: title,
      paragraphs: [whatAdminMustDo(request, fullName(member))],
      facts: factsOf(request),
      button: { label: 'Ver las solicitudes', url: context.siteUrl + siteRoutes.adminRequests },
    };
  },
);

const accountErased: Template<'account-erased'> = async (context, { requestId, reader }) => {
  const request = await readRequest(context, requestId);
  if (request && reader === 'carer') {
    const heading = 'Eliminamos la cuenta de una persona a su cargo';
    const paragraphs = [
      'Como se nos pidió, borramos sus datos, y ya no la verá en su cuenta. La cuenta de usted no cambia.',
    ];
    return { subject: heading, heading, paragraphs, facts: factsOf(request) };
  }
  const title = `Eliminamos su cuenta de ${context.settings.brand}`;
  return (
    request && {
      subject: title,
      heading: title,
      paragraphs: [
        'Borramos su acceso, sus datos personales y los de su familia, sus declaraciones de salud y sus certificados.',
        'Conservamos solo el registro contable de los pagos que haya hecho, con su nombre y su CUIL, como exige la ley. Este es nuestro último mensaje.',
      ],
      facts: factsOf(request),
    }
  );
};

export const requestTemplates: Templates<RequestMail> = {
  'request-received': requestReceived,
  'request-to-confirm': requestToConfirm,
  'request-update': requestUpdate,
  'request-for-admin': requestForAdmin,
  'account-erased': accountErased,
};
