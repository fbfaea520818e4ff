export const DEMO_PASSWORD = 'cobijo-demo';

export const DEMO_ACCOUNTS = {
  admin: 'admin@example.com',
  treasury: 'tesoreria@example.com',
  support: 'soporte@example.com',
  medical: 'medica@example.com',
  producer: 'productor@example.com',
  customer: 'cliente@example.com',
  carer: 'hija@example.com',
};
