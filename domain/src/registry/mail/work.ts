import { workKind } from '../../people/work/kind';
import { siteRoutes } from '../../shared/site-routes';
import { TEMPLATE_NAMES } from './names';
import { outboxQueries } from './queries';
import { UNDELIVERED_TEXTS } from './undelivered';

export const outboxWork = {
  address: workKind({
    names: ['dirección que no recibe correos', 'direcciones que no reciben correos'],
    permission: 'mail.manage',
    waiting: outboxQueries.flaggedAddresses(),
    workOf: ({ id, owner, email, cause, since, fixedAt }) =>
      fixedAt
        ? null
        : {
            memberId: owner === 'member' ? id : null,
            subject: email,
            detail: UNDELIVERED_TEXTS[cause],
            since,
            place: siteRoutes.adminMail,
          },
  }),
  mail: workKind({
    names: ['correo sin enviar', 'correos sin enviar'],
    permission: 'mail.manage',
    waiting: outboxQueries.failingMail(),
    workOf: ({ status, to, content, queuedAt }) =>
      status === 'failed' || status === 'retrying'
        ? {
            memberId: 'memberId' in content ? content.memberId : null,
            subject: to,
            detail: `${TEMPLATE_NAMES[content.template]}${status === 'retrying' ? ' · Se reintenta solo' : ''}`,
            since: queuedAt,
            place: siteRoutes.adminMail,
          }
        : null,
  }),
};
