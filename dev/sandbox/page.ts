import { readFileSync } from 'node:fs';
import type { Response } from 'express';

const styles = readFileSync(new URL('page.css', import.meta.url), 'utf8');

/** Markup that is safe to send. Only `html` makes it. */
class Html {
  constructor(readonly markup: string) {}
}
export type { Html };

type Part = Html | string | number | false | null | undefined | Part[];

function render(part: Part): string {
  if (part instanceof Html) return part.markup;
  if (Array.isArray(part)) return part.map(render).join('');
  if (part === false || part == null) return '';
  return String(part).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template whose values are escaped, in text and in quoted attributes alike. */
export const html = (strings: TemplateStringsArray, ...parts: Part[]): Html =>
  new Html(strings.map((text, index) => text + render(parts[index])).join(''));

/** Sends a whole page, marked as a test. A `narrow` one stands in for a provider's own page. */
export function sendPage(response: Response, title: string, body: Html, { narrow = false } = {}) {
  const links = html`<nav>
    <a href="/">Panel</a><a href="/inbox">Bandeja de entrada</a><a href="/sms">SMS</a>
  </nav>`;
  const page = html`<!doctype html>
    <html lang="es-AR">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} · Entorno de prueba</title>
        <link rel="icon" href="data:," />
        ${new Html(`<style>${styles}</style>`)}
      </head>
      <body>
        <header>
          <p><strong>Entorno de prueba.</strong> No se cobra dinero ni se envían correos reales.</p>
          ${!narrow && links}
        </header>
        <main class="${narrow ? 'narrow' : ''}">
          <h1>${title}</h1>
          ${body}
        </main>
      </body>
    </html>`;
  response.set('Cache-Control', 'no-store').type('html').send(page.markup);
}
