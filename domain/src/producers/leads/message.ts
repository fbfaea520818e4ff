import type { Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { keptLinkOf, siteRoutes } from '../../shared/site-routes';
import { linkFor, namingHolder } from '../client-contact';
import type { Proposal } from '../proposals/records';
import type { Lead, LeadStep } from './lead';

export interface Sender {
  /** Left out when the company itself writes. */
  producerName?: string;
  brand: string;
  siteUrl: string;
}

type Link = Pick<Proposal, 'id' | 'secret'> & { validThrough: Day };

function newsOf({ step, contact, isReturning }: Lead, siteUrl: string, link?: Link): string | null {
  const offer =
    link &&
    `${siteUrl}${keptLinkOf(siteRoutes.proposal, link)}\nEl enlace es personal y sirve hasta el ${formatDay(link.validThrough)}.`;
  const payment = linkFor(contact, siteUrl + siteRoutes.payment);
  const news: Record<LeadStep, string | null | undefined> = {
    sent: offer && `Su propuesta está lista, con sus datos ya cargados. Puede verla en ${offer}`,
    opened: offer && `¿Le quedó alguna duda sobre la propuesta? Puede seguir en ${offer}`,
    expired: 'El enlace de su propuesta venció. Si todavía le interesa, puede recibir uno nuevo.',
    declined: null,
    registered: isReturning
      ? `Para volver a tener cobertura hace falta una nueva declaración jurada, que completa usted, en privado. Puede seguir en ${payment}`
      : `Su cuenta ya está creada. La declaración jurada la completa usted, en privado. Puede seguir donde dejó en ${payment}`,
    declared: `Para tener cobertura le falta pagar. Puede hacerlo en ${payment}\nSi ya pagó, no tenga en cuenta este mensaje.`,
    'in-review':
      'Su pago está en revisión, así que no pague de nuevo. Le va a llegar un correo con el resultado.',
    paid: `Su pago se acreditó. Puede ver su cobertura y su credencial en ${linkFor(contact, siteUrl + siteRoutes.account)}`,
  };
  return news[step] ?? null;
}

/** A WhatsApp text for the step. A phone may be shared, so it names no plan. Null after a refusal. */
export function leadMessage(lead: Lead, sender: Sender, link?: Link): string | null {
  const { producerName, brand, siteUrl } = sender;
  const news = newsOf(lead, siteUrl, link);
  const from = producerName ? `Le escribe ${producerName},` : 'Le escribimos';
  return (
    news && namingHolder(lead.contact, `Hola, ${lead.contact.name}. ${from} de ${brand}.\n${news}`)
  );
}
