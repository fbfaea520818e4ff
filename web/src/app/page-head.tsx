import { settings } from '@cobijo/domain/shared/settings';
import { documentTitle } from '@/ui/main';
import type { PublicPage } from './public-pages';

export const addressOf = (path: string) => new URL(path, settings.siteUrl).href;

/** What search engines and share previews read. It is rendered at build time only. */
export const PageHead = ({ path, title, description, tag, translations }: PublicPage) => (
  <>
    <title>{documentTitle(title)}</title>
    <meta name="description" content={description} />
    <link rel="canonical" href={addressOf(path)} />
    {translations?.map((other) => (
      <link key={other.tag} rel="alternate" hrefLang={other.tag} href={addressOf(other.path)} />
    ))}
    <meta property="og:type" content="website" />
    <meta property="og:site_name" content={settings.brand} />
    <meta property="og:locale" content={(tag ?? 'es-AR').replace('-', '_')} />
    <meta property="og:title" content={documentTitle(title)} />
    <meta property="og:description" content={description} />
    <meta property="og:url" content={addressOf(path)} />
    <meta property="og:image" content={addressOf('/share.jpg')} />
    <meta property="og:image:width" content="1200" />
    <meta property="og:image:height" content="630" />
    <meta name="twitter:card" content="summary_large_image" />
  </>
);
