import { formatInstant } from '@cobijo/domain/shared/calendar/format';
import { html } from '../page';
import type { Received } from './inbox';

const PER_PAGE = 50;

const listUrl = (to: string, page = 1) => `/inbox?to=${encodeURIComponent(to)}&page=${page}`;

const row = ({ id, to, subject, receivedAt }: Received) =>
  html`<li>
    <a href="/inbox/${id}"><strong>${subject}</strong></a>
    <p class="muted">Para ${to} · ${formatInstant(receivedAt)}</p>
  </li>`;

export function listView(messages: Received[], to: string, page: number) {
  const shown = messages.toReversed().slice((page - 1) * PER_PAGE, page * PER_PAGE);
  const count = messages.length === 1 ? '1 mensaje' : `${messages.length} mensajes`;
  return html`<form class="row" action="/inbox">
      <label>Destinatario <input type="search" name="to" value="${to}" /></label>
      <button class="primary">Filtrar</button>
      <a href="/inbox">Ver todos</a>
    </form>
    <section class="card">
      <p class="muted">
        ${messages.length === 0 ? 'No hay mensajes.' : `${count}, el último arriba.`}
      </p>
      <ul class="list">
        ${shown.map(row)}
      </ul>
      <p class="row">
        ${page > 1 && html`<a href="${listUrl(to, page - 1)}">Más recientes</a>`}
        ${page * PER_PAGE < messages.length && html`<a href="${listUrl(to, page + 1)}">Anteriores</a>`}
      </p>
    </section>`;
}

/** As in a mail program, the message runs no script and its links open in a new tab. */
export const messageView = ({ from, to, receivedAt, text, html: markup }: Received) =>
  html`<p class="muted">
      De ${from} para <a href="${listUrl(to)}">${to}</a> · ${formatInstant(receivedAt)}
    </p>
    <iframe
      title="Mensaje"
      sandbox="allow-popups allow-popups-to-escape-sandbox"
      srcdoc="${`${markup}<base target="_blank">`}"
    ></iframe>
    <section class="card">
      <h2>Versión en texto</h2>
      <pre>${text}</pre>
    </section>`;
