import { settings } from '@cobijo/domain/shared/settings';
import { useFormikContext } from 'formik';
import { useEffect, useRef, useState } from 'react';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import styles from './captcha-field.module.css';
import { loadRecaptcha } from './recaptcha';

const NORMAL_WIDTH_PX = 304;

/** Keeps `captchaToken` in the form. Emptying that value makes the widget ask again. */
export function CaptchaField() {
  const { values, setFieldValue } = useFormikContext<{ captchaToken: string }>();
  const holder = useRef<HTMLDivElement>(null);
  const resetWidget = useRef<() => void>(null);
  const [hasFailed, setFailed] = useState(false);

  useEffect(() => {
    if (hasFailed) return;
    // The provider refuses to draw twice in one element.
    const element = document.createElement('div');
    holder.current?.append(element);
    const setToken = (token: string) => void setFieldValue('captchaToken', token);
    loadRecaptcha()
      .then((recaptcha) => {
        if (!element.isConnected) return;
        const widget = recaptcha.render(element, {
          sitekey: settings.recaptchaSiteKey,
          size: element.clientWidth < NORMAL_WIDTH_PX ? 'compact' : 'normal',
          callback(token) {
            resetWidget.current = () => recaptcha.reset(widget);
            setToken(token);
          },
          'expired-callback': () => setToken(''),
        });
      })
      .catch(() => setFailed(true));
    return () => element.remove();
  }, [hasFailed, setFieldValue]);

  useEffect(() => {
    if (values.captchaToken !== '') return;
    resetWidget.current?.();
    resetWidget.current = null;
  }, [values.captchaToken]);

  if (!hasFailed) return <div ref={holder} className={styles.captcha} />;
  const retry = (
    <Button variant="secondary" size="sm" onClick={() => setFailed(false)}>
      Reintentar
    </Button>
  );
  return (
    <Notice tone="danger" action={retry}>
      No pudimos cargar la verificación de seguridad. Revise su conexión o su bloqueador de
      anuncios.
    </Notice>
  );
}
