// Templates write to a holder who has a login. This fits their letter to whoever else reads it.
import { hasLogin, ownAddressOf } from '@cobijo/domain/people/members/care';
import { fullName, type Carer, type Member } from '@cobijo/domain/people/members/records';
import { routeFor, siteRoutes } from '@cobijo/domain/shared/site-routes';
import type { Context } from '../context';
import type { Letter } from './letter';
import { greet, SIGN_IN_NOTE } from './template';

type Site = Pick<Context, 'siteUrl' | 'settings'>;

const needsLogin = ({ siteUrl }: Site, { button }: Letter) =>
  [siteRoutes.account, siteRoutes.payment].some((route) => button?.url.startsWith(siteUrl + route));

/** Its link opens this holder, whoever was last on the reader's screen. */
function openingHolder(site: Site, letter: Letter, { id }: Member): Letter {
  const { button } = letter;
  if (!button || !needsLogin(site, letter)) return letter;
  return { ...letter, button: { ...button, url: routeFor(id, button.url) } };
}

function toCarer(site: Site, written: Letter, holder: Member, carer: Carer): Letter {
  const { button, ...letter } = openingHolder(site, written, holder);
  const { firstName } = holder;
  const label = button?.label
    .replace(/\bmi cuenta\b/, () => `la cuenta de ${firstName}`)
    .replace(/\bmi(s?) /, 'su$1 ');
  return {
    ...letter,
    subject: `Póliza de ${firstName}: ${letter.subject}`,
    paragraphs: [
      `Hola, ${carer.firstName}:`,
      `Este aviso es sobre la póliza de ${fullName(holder)}, que usted administra.`,
      ...letter.paragraphs.filter((paragraph) => paragraph !== greet(holder)),
    ],
    ...(button && label && { button: { ...button, label } }),
  };
}

/** How templates send a reader to the site. "Su cuenta de…" is another account, such as a bank's. */
const IN_ACCOUNT = /\b(?:en|desde) (?:su cuenta|Pagos)\b(?! de\b)/gi;

/** They cannot open the account, so whatever is done there is done through someone else. */
const through = (helper: string) => (text: string) =>
  text.replace(IN_ACCOUNT, (words) => `${/^[ED]/.test(words) ? 'A' : 'a'} través de ${helper}`);

function toHolderWithoutLogin(site: Site, written: Letter, { carer }: Member): Letter {
  const { button, ...letter } = written;
  const whoActs = carer
    ? `${fullName(carer)} administra su póliza, y también recibió este aviso.`
    : `Para pagar o hacer un trámite, llámenos al ${site.settings.company.phone}.`;
  const reword = through(carer?.firstName ?? 'nuestro equipo');
  return {
    ...(needsLogin(site, written) ? letter : written),
    paragraphs: [...letter.paragraphs.map(reword), whoActs],
    ...(letter.notes && {
      notes: letter.notes.filter((note) => note !== SIGN_IN_NOTE).map(reword),
    }),
  };
}

/** `reader.carerId` must be the holder's present carer. */
export function rewordNotice(
  site: Site,
  letter: Letter,
  holder: Member,
  reader: { to: string; carerId?: string },
): Letter {
  if (reader.carerId && holder.carer) return toCarer(site, letter, holder, holder.carer);
  if (reader.to !== ownAddressOf(holder)) return letter;
  if (!hasLogin(holder)) return toHolderWithoutLogin(site, letter, holder);
  return holder.caresFor?.length ? openingHolder(site, letter, holder) : letter;
}
