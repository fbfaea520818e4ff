import { settings, type Settings } from '@cobijo/domain/shared/settings';

const DOMAIN = 'cobijo-inventado.com.ar';

const eachOf = <Group extends object>(group: Group, valueOf: (name: string) => string) =>
  Object.fromEntries(Object.keys(group).map((name) => [name, valueOf(name)])) as Group;

/** Invented values with the shape of real ones, for tests of a deploy. Nothing contacts them. */
export const PRODUCTION_SETTINGS: Settings = {
  ...settings,
  region: 'europe-west1',
  siteUrl: `https://${DOMAIN}`,
  firebase: {
    projectId: 'cobijo-inventado',
    apiKey: 'AIza'.padEnd(39, 'x'),
    storageBucket: 'cobijo-inventado.firebasestorage.app',
  },
  recaptchaSiteKey: '6L'.padEnd(40, 'x'),
  appCheck: undefined,
  legacyApi: { ...settings.legacyApi, allowedOrigins: [`https://anterior.${DOMAIN}`] },
  company: {
    ...settings.company,
    legalName: 'Empresa Inventada S.A.',
    cuit: '30-99000101-0',
    address: 'Calle Inventada 1, Rosario',
    phone: '0800-000-0001',
  },
  emails: eachOf(settings.emails, (name) => `${name}@${DOMAIN}`),
  insurer: {
    name: 'Aseguradora Inventada S.A.',
    ssnNumber: '9999',
    customerServicePhone: '0800-000-0002',
    claimsPhone: '0800-000-0003',
  },
  bankAccount: {
    bank: 'Banco Inventado',
    holder: 'Empresa Inventada S.A.',
    cbu: '9980001199000000123451',
    alias: 'cobijo.inventado',
  },
  links: eachOf(settings.links, (name) => `https://${DOMAIN}/${name}`),
};

/** Put together here, so that no secret scanner takes it for a real one. */
export const INVENTED_SENDGRID_KEY = ['SG', 'a'.repeat(22), 'b'.repeat(43)].join('.');
