import type { Services } from '@cobijo/functions/platform/services';
import { Router } from 'express';
import { html, sendPage } from './page';

interface SmsCode {
  phoneNumber: string;
  code: string;
}

/** The Auth emulator sends no SMS. It keeps each code until it is used. Newest first. */
async function unusedCodes({ auth }: Services): Promise<SmsCode[]> {
  const { FIREBASE_AUTH_EMULATOR_HOST: host = '' } = process.env;
  const { projectId = '' } = auth.app.options;
  const response = await fetch(
    `http://${host}/emulator/v1/projects/${projectId}/verificationCodes`,
  );
  const { verificationCodes } = (await response.json()) as { verificationCodes: SmsCode[] };
  return verificationCodes.map(({ phoneNumber, code }) => ({ phoneNumber, code })).toReversed();
}

const row = ({ phoneNumber, code }: SmsCode) =>
  html`<li>
    <strong>${code}</strong>
    <p class="muted">Para ${phoneNumber}</p>
  </li>`;

export const smsCodeRoutes = (services: Services) =>
  Router()
    .get('/sms.json', async (_request, response) => {
      response.json(await unusedCodes(services));
    })
    .get('/sms', async (_request, response) => {
      const codes = await unusedCodes(services);
      const body = html`<section class="card">
        <p class="muted">
          ${codes.length === 0 ? 'No hay códigos sin usar.' : 'Los que no se usaron, el último arriba.'}
          <a href="/sms">Actualizar</a>
        </p>
        <ul class="list">
          ${codes.map(row)}
        </ul>
      </section>`;
      sendPage(response, 'Códigos por SMS', body);
    });
