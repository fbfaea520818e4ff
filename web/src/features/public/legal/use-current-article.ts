import { useEffect, useState } from 'react';
import type { Part } from '@/content/legal/document';

/** From just under the site's header to the middle of the window. */
const READING_BAND = '-120px 0px -50% 0px';

/** The id of the article being read. Null until one has come into view. */
export function useCurrentArticle(parts: Part[]) {
  const [current, setCurrent] = useState<string | null>(null);
  useEffect(() => {
    const ids = parts.flatMap(({ articles }) => articles.map(({ id }) => id));
    const inBand = new Set<string>();
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting } of entries) {
          if (isIntersecting) inBand.add(target.id);
          else inBand.delete(target.id);
        }
        const first = ids.find((id) => inBand.has(id));
        if (first) setCurrent(first);
      },
      { rootMargin: READING_BAND },
    );
    for (const id of ids) {
      const article = document.getElementById(id);
      if (article) observer.observe(article);
    }
    return () => observer.disconnect();
  }, [parts]);
  return current;
}
