import { routeFor } from '../shared/site-routes';
import type { InsuredRow } from './records';

/** Whom a seller writes to about a client. */
export interface ClientContact {
  name: string;
  phone: string;
  /** Set when the reader is the client's carer. */
  holder?: { id: string; name: string };
}

export const contactOfRow = ({ id, name, phone, carer }: InsuredRow): ClientContact =>
  carer ? { ...carer, holder: { id, name } } : { name, phone };

/** For a carer, it opens this client and not whoever was last on their screen. */
export const linkFor = ({ holder }: ClientContact, url: string) =>
  holder ? routeFor(holder.id, url) : url;

/** Says, after the greeting, whose plan a message to a carer is about. */
export const namingHolder = ({ holder }: ClientContact, text: string) =>
  holder ? text.replace('\n', () => `\nEs por el plan de ${holder.name}.\n`) : text;
