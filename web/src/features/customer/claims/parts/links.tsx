import { ARTICLE_TITLES, type ArticleId } from '@cobijo/domain/cover/claims/articles';
import { ArrowLeft } from 'lucide-react';
import { paths } from '@/lib/paths';
import { ButtonLink, NEW_TAB } from '@/ui/button';

export const BackToClaims = () => (
  <ButtonLink to={paths.claims} variant="ghost" size="sm" icon={ArrowLeft}>
    Siniestros
  </ButtonLink>
);

/** In a tab of its own, so that a form or an upload carries on. */
export const ArticleLink = ({ id }: { id: ArticleId }) => (
  <a href={`${paths.terms}#${id}`} {...NEW_TAB}>
    Qué dice la póliza: {ARTICLE_TITLES[id]}
  </a>
);
