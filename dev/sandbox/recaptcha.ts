import { readFileSync } from 'node:fs';
import express, { Router } from 'express';
import { CAPTCHA_TOKEN_PREFIX, SANDBOX_SECRETS } from './credentials';
import type { Faults } from './faults';

const widget = readFileSync(new URL('recaptcha-widget.js', import.meta.url), 'utf8');

/** reCAPTCHA v2: the checkbox's script, and the verification that spends a token. */
export function recaptchaRoutes(faults: Faults): Router {
  const spent = new Set<string>();

  function errorFor({ secret, response = '' }: Partial<Record<string, string>>): string | null {
    const { recaptcha } = faults.switches;
    if (secret !== SANDBOX_SECRETS.RECAPTCHA_SECRET || recaptcha === 'bad-secret')
      return 'invalid-input-secret';
    if (recaptcha === 'over-quota') return 'Over Enterprise free quota.';
    if (!response.startsWith(CAPTCHA_TOKEN_PREFIX)) return 'invalid-input-response';
    if (spent.has(response)) return 'timeout-or-duplicate';
    spent.add(response);
    return null;
  }

  return Router()
    .get('/recaptcha/api.js', (_request, response) => {
      response.type('js').send(widget);
    })
    .post('/recaptcha/api/siteverify', express.urlencoded(), (request, response) => {
      if (faults.switches.recaptcha === 'down') {
        response.sendStatus(503);
        return;
      }
      const error = errorFor((request.body ?? {}) as Record<string, string>);
      response.json(error ? { success: false, 'error-codes': [error] } : { success: true });
    });
}
