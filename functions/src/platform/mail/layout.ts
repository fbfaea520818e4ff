import type { Settings } from '@cobijo/domain/shared/settings';
import { layoutHtml } from './layout-html';
import type { FactList, Letter } from './letter';

export interface Message {
  subject: string;
  text: string;
  html: string;
}

const MAX_SUBJECT_LENGTH = 150;

/** A header holds one line, whatever someone typed into a name. */
const asHeader = (text: string) =>
  Array.from(text.replace(/[\p{Cc}\p{Cf}\s]+/gu, ' ').trim())
    .slice(0, MAX_SUBJECT_LENGTH)
    .join('');

const factsAsText = ({ title, rows }: FactList) =>
  [...(title ? [title] : []), ...rows.map(([label, value]) => `- ${label}: ${value}`)].join('\n');

function layoutText(letter: Letter, brand: string, footer: readonly string[]): string {
  return [
    letter.heading,
    ...letter.paragraphs,
    ...(letter.facts ?? []).map(factsAsText),
    ...(letter.button ? [`${letter.button.label}:\n${letter.button.url}`] : []),
    ...(letter.notes ?? []),
    ...(letter.link ? [`${letter.link.label}:\n${letter.link.url}`] : []),
    ['-- ', brand, ...footer].join('\n'),
  ].join('\n\n');
}

/** The one look of every e-mail, as HTML and as plain text. */
export function layOut(letter: Letter, { brand, company, emails }: Settings): Message {
  const footer = [
    `¿Necesita ayuda? Escriba a ${emails.support} o llame al ${company.phone.replaceAll(' ', '\u00a0')}.\n${company.supportHours}.`,
    `${company.legalName}\nCUIT ${company.cuit} · ${company.address}`,
  ];
  const subject = asHeader(letter.subject);
  return {
    subject,
    text: layoutText(letter, brand, footer),
    html: layoutHtml({ ...letter, subject }, brand, footer),
  };
}
