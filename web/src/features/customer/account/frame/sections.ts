import { CircleUserRound, House, ShieldCheck, Wallet } from 'lucide-react';
import { paths } from '@/lib/paths';

/** `holds` names the screens beneath a section. Any other belongs to the first. */
export const SECTIONS = [
  { label: 'Inicio', icon: House, to: paths.account, holds: [] },
  {
    label: 'Mi plan',
    icon: ShieldCheck,
    to: paths.planSection,
    holds: [paths.cover, paths.family, paths.certificates, paths.claims, paths.entryReviews],
  },
  { label: 'Pagos', icon: Wallet, to: paths.paymentsSection, holds: [] },
  {
    label: 'Perfil',
    icon: CircleUserRound,
    to: paths.profileSection,
    holds: [paths.profile, paths.signInDetails, paths.ownRequests, paths.care],
  },
] as const;

const [HOME, ...OTHERS] = SECTIONS;

export const sectionAt = (pathname: string) =>
  OTHERS.find(({ to, holds }) => [to, ...holds].some((path) => pathname.startsWith(path))) ?? HOME;
