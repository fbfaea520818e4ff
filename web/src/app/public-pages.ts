import { ALL_PLANS } from '@cobijo/domain/catalogue/plans';
import { CATALOGUE, planPage } from '@/content/catalogue';
import { FAQS } from '@/content/faqs';
import { HOME } from '@/content/home';
import { PRIVACY } from '@/content/legal/privacy/privacy';
import { TERMS } from '@/content/legal/terms/terms';
import { TRANSLATED_PAGES } from '@/features/public/telemedicine/translations';
import { paths } from '@/lib/paths';

export interface PublicPage {
  path: string;
  title: string;
  description: string;
  /** The lazy module that draws it, from `src`. Its styles and code are linked in the HTML. */
  module?: string;
  /** Its language, if not Spanish alone, and the same page in each language. */
  tag?: string;
  translations?: { tag: string; path: string }[];
}

const catalogue = { module: 'features/public/catalogue/catalogue-page.tsx' };

/** Each is prerendered to a file of its own. Its route is in `routes/public.tsx`. */
export const PUBLIC_PAGES: PublicPage[] = [
  { path: paths.home, ...HOME },
  { path: paths.allPlans, ...CATALOGUE, ...catalogue },
  ...ALL_PLANS.map((plan) => ({ path: paths.plan(plan), ...planPage(plan), ...catalogue })),
  ...TRANSLATED_PAGES.map((page) => ({
    ...page,
    translations: TRANSLATED_PAGES,
    module: 'app/composed-screens/telemedicine-screen.tsx',
  })),
  { path: paths.faqs, ...FAQS, module: 'features/public/faqs/faqs-page.tsx' },
  {
    path: paths.terms,
    title: TERMS.title,
    description: TERMS.lead,
    module: 'features/public/legal/terms-page.tsx',
  },
  {
    path: paths.privacy,
    title: PRIVACY.title,
    description: PRIVACY.lead,
    module: 'features/public/legal/privacy-page.tsx',
  },
];
