import { SPANISH } from '@/content/telemedicine';
import { ENGLISH } from '@/content/telemedicine-english';
import { PORTUGUESE } from '@/content/telemedicine-portuguese';
import { telemedicinePaths } from '@/lib/paths';

export const TRANSLATIONS = { es: SPANISH, en: ENGLISH, pt: PORTUGUESE };

export const TRANSLATED_PAGES = [
  { path: telemedicinePaths.es, ...SPANISH },
  { path: telemedicinePaths.en, ...ENGLISH },
  { path: telemedicinePaths.pt, ...PORTUGUESE },
];
