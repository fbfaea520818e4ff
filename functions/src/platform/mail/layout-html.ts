import { PALETTE } from '../palette';
import type { Fact, FactList, Letter } from './letter';

// Mail programs drop style sheets and most of CSS, hence the tables and the inline styles.

const escape = (text: string) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
const lines = (text: string) => escape(text).replace(/\r?\n/g, '<br>');

const font = (size: number, color: string, weight = 400) =>
  `font-family:'Segoe UI',Roboto,Helvetica,Arial,sans-serif;font-size:${size}px;` +
  `line-height:${Math.round(size * (size > 20 ? 1.25 : 1.5))}px;font-weight:${weight};` +
  `color:${color};word-break:break-word;`;

const table = (rows: string, attributes = 'width="100%"') =>
  `<table role="presentation" cellpadding="0" cellspacing="0" border="0" ${attributes}>${rows}</table>`;

const row = (html: string, style = '', attributes = '') =>
  `<tr><td ${attributes} style="${style}">${html}</td></tr>\n`;

const smallPrint = (html: string) => row(html, `${font(13, PALETTE.muted)}padding:0 0 8px;`);

function factRow([label, value]: Fact, index: number): string {
  const rule = index === 0 ? '' : `border-top:1px solid ${PALETTE.surface};`;
  // A CBU or an address would otherwise be cut in two on a phone.
  const isWide = /\S{18}/.test(value) || value.length > 60;
  const name = `${font(14, PALETTE.muted)}padding:10px 12px 10px 0;${rule}`;
  const strong = font(15, PALETTE.ink, 600);
  return isWide
    ? row(`${lines(label)}<br><span style="${strong}">${lines(value)}</span>`, name, 'colspan="2"')
    : `<tr><td valign="baseline" style="${name}">${lines(label)}</td>` +
        `<td valign="baseline" align="right" width="50%" style="${strong}padding:10px 0;${rule}">${lines(value)}</td></tr>\n`;
}

function factList({ title, rows }: FactList): string {
  const heading = title
    ? `<h2 style="${font(15, PALETTE.brand, 700)}margin:0 0 8px;">${lines(title)}</h2>`
    : '';
  const panel = row(
    table(rows.map(factRow).join('')),
    'padding:4px 16px;border-radius:12px;',
    `bgcolor="${PALETTE.tint}"`,
  );
  return row(heading + table(panel), 'padding:4px 0 18px;');
}

function button({ label, url }: NonNullable<Letter['button']>): string {
  const link = `<a href="${escape(url)}" style="${font(16, PALETTE.surface, 600)}display:inline-block;padding:13px 28px;text-decoration:none;">${lines(label)}</a>`;
  const pill = row(
    link,
    'border-radius:26px;mso-padding-alt:13px 28px;',
    `align="center" bgcolor="${PALETTE.brand}"`,
  );
  return row(table(pill, ''), 'padding:4px 0 22px;');
}

const quietLink = ({ label, url }: NonNullable<Letter['link']>) =>
  smallPrint(`<a href="${escape(url)}" style="color:${PALETTE.muted};">${lines(label)}</a>`);

function body(letter: Letter): string {
  const heading = `<h1 style="${font(24, PALETTE.ink, 700)}margin:0;">${lines(letter.heading)}</h1>`;
  const fallback = letter.button
    ? `Si el botón no funciona, copie esta dirección en su navegador:<br><span style="word-break:break-all;">${escape(letter.button.url)}</span>`
    : '';
  return table(
    [
      row(heading, 'padding:0 0 16px;'),
      ...letter.paragraphs.map((text) =>
        row(lines(text), `${font(16, PALETTE.ink)}padding:0 0 14px;`),
      ),
      ...(letter.facts ?? []).map(factList),
      letter.button ? button(letter.button) : '',
      ...(letter.notes ?? []).map((note) => smallPrint(lines(note))),
      letter.link ? quietLink(letter.link) : '',
      fallback && smallPrint(fallback),
    ].join(''),
  );
}

export function layoutHtml(letter: Letter, brand: string, footer: readonly string[]): string {
  const sheet = table(
    row(
      escape(brand),
      `${font(21, PALETTE.surface, 700)}padding:20px 24px;border-radius:16px 16px 0 0;border-bottom:4px solid ${PALETTE.accent};`,
      `bgcolor="${PALETTE.brandStrong}"`,
    ) +
      row(
        body(letter),
        `padding:28px 24px 18px;border:1px solid ${PALETTE.line};border-top:0;border-radius:0 0 16px 16px;`,
        `bgcolor="${PALETTE.surface}"`,
      ) +
      row(table(footer.map((line) => smallPrint(lines(line))).join('')), 'padding:20px 24px 0;'),
    'width="100%" style="max-width:600px;text-align:left;"',
  );
  // Outlook ignores max-width, and alone reads these comments.
  const bounded = `<!--[if mso]><table role="presentation" width="600"><tr><td><![endif]-->${sheet}<!--[if mso]></td></tr></table><![endif]-->`;
  return `<!doctype html>
<html lang="es-AR">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light">
<meta name="format-detection" content="telephone=no, date=no, address=no">
<title>${escape(letter.subject)}</title>
</head>
<body style="margin:0;padding:0;background:${PALETTE.page};">
${table(row(bounded, 'padding:20px 12px;', `align="center" bgcolor="${PALETTE.page}"`))}
</body>
</html>`;
}
