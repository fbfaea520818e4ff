import { readLocalStack } from '@/lib/firebase/local-stack';

interface Recaptcha {
  render: (
    element: HTMLElement,
    options: {
      sitekey: string;
      size: 'normal' | 'compact';
      callback: (token: string) => void;
      'expired-callback': () => void;
    },
  ) => number;
  reset: (widgetId: number) => void;
}

declare global {
  interface Window {
    grecaptcha: Recaptcha;
    onRecaptchaLoad?: () => void;
  }
}

function providerOrigin() {
  if (import.meta.env.VITE_LOCAL_STACK) {
    const { host, sandbox } = readLocalStack(import.meta.env.VITE_LOCAL_STACK);
    return `http://${host}:${sandbox}`;
  }
  return 'https://www.google.com';
}

let loading: Promise<Recaptcha> | undefined;

/** Adds the provider's script the first time it is asked for, and again only after a failure. */
export function loadRecaptcha() {
  loading ??= new Promise((resolve, reject) => {
    window.onRecaptchaLoad = () => resolve(window.grecaptcha);
    const script = document.createElement('script');
    script.src = `${providerOrigin()}/recaptcha/api.js?onload=onRecaptchaLoad&render=explicit&hl=es-419`;
    script.onerror = () => {
      script.remove();
      loading = undefined;
      reject(new Error('The captcha script did not load'));
    };
    document.head.append(script);
  });
  return loading;
}
