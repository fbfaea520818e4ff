// A carer pays for several people at Mercado Pago, whose pages must say which and return to them.
import type { Member } from '@cobijo/domain/people/members/records';
import { routeFor } from '@cobijo/domain/shared/site-routes';

type Holder = Pick<Member, 'id'> & Partial<Member>;

export const whosePolicy = ({ carer, firstName = '' }: Holder) =>
  carer ? ` (póliza de ${firstName})` : '';

export const routeBack = ({ id, carer, caresFor = [] }: Holder, route: string) =>
  carer || caresFor.length > 0 ? routeFor(id, route) : route;
