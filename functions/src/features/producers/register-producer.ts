import { verifyCaptcha } from '../../platform/captcha';
import type { Operation } from '../../platform/operation';
import { limitRate } from '../../platform/rate-limit';
import { createProducer } from './create-producer';

export const registerProducer: Operation<'registerProducer'> = {
  access: 'anyone',
  async run(context, { captchaToken, ...application }) {
    await limitRate(context, 'publicCallsByAddress', context.address);
    return createProducer(context, application, () => verifyCaptcha(context, captchaToken));
  },
};
