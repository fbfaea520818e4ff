// Fourteen months in the lives of three members, written out from the policy and a wall calendar.

export type Action =
  | 'card'
  | 'transfer'
  | 'plus'
  | 'annual'
  | 'enter'
  | 'debit'
  | 'decline'
  | 'accept';

/** What is true at the end of a day, after the jobs and then the member's own action. */
export interface Entry {
  does?: Action;
  /** In pesos. */
  pays?: number;
  state?: string;
  /** The plan on a certificate for this day's month, recorded on this day. */
  certificate?: string;
  mail?: string[];
}

export type Life = [day: string, entry: Entry][];

const FIRST_BUSINESS_DAYS = {
  '2037-02-02': 'febrero',
  '2037-03-02': 'marzo',
  '2037-04-01': 'abril',
  '2037-05-04': 'mayo',
  '2037-06-01': 'junio',
  '2037-07-01': 'julio',
  '2037-08-03': 'agosto',
  '2037-09-01': 'septiembre',
  '2037-10-01': 'octubre',
  '2037-11-02': 'noviembre',
  '2037-12-01': 'diciembre',
  '2038-01-04': 'enero',
  '2038-02-01': 'febrero',
  '2038-03-01': 'marzo',
};

const certificates = (from: string, through: string, plan = 'esencial'): Life =>
  Object.entries(FIRST_BUSINESS_DAYS)
    .filter(([day]) => from <= day && day <= through)
    .map(([day, month]) => [
      day,
      { certificate: plan, mail: [`Su certificado de ${month} de ${day.slice(0, 4)} está listo`] },
    ]);

const WELCOME = 'Le damos la bienvenida a Cobijo Salud';
const RECEIPT = 'Recibimos su pago';
const APPROVED = 'Aprobamos su transferencia';
const OVERDUE = { state: 'grace', mail: ['Su cuota está vencida'] };
const LAST_DAYS = { mail: ['Últimos días para pagar sin perder la cobertura'] };
const SUSPENDED = { state: 'suspended', mail: ['Su cobertura está suspendida'] };
const ENTERS = { state: 'active', certificate: 'esencial', mail: [WELCOME, RECEIPT] };
const dueOn = (date: string) => ({ mail: [`Su cuota vence el ${date}`] });

const monthly: Life = [
  ['2037-01-31', { does: 'card', pays: 49_000, ...ENTERS }],
  ...certificates('2037-02-01', '2037-05-31'),
  ['2037-02-27', dueOn('28/02/2037')],
  ['2037-02-28', { does: 'card', pays: 49_000, mail: [RECEIPT] }],
  ['2037-03-30', dueOn('31/03/2037')],
  ['2037-04-01', OVERDUE],
  ['2037-04-10', { does: 'transfer', pays: 49_000, state: 'active', mail: [APPROVED] }],
  ['2037-04-29', dueOn('30/04/2037')],
  ['2037-05-01', OVERDUE],
  ['2037-05-26', LAST_DAYS],
  ['2037-05-31', SUSPENDED],
  ['2037-06-10', { does: 'card', pays: 98_000, certificate: 'esencial', mail: [RECEIPT] }],
  ['2037-06-11', { state: 'active', mail: ['Su certificado de junio de 2037 está listo'] }],
  ['2037-06-29', dueOn('30/06/2037')],
  ['2037-06-30', { does: 'plus', pays: 115_000, mail: [RECEIPT] }],
  ...certificates('2037-07-01', '2037-08-31', 'plus'),
  ['2037-07-30', dueOn('31/07/2037')],
  ['2037-08-01', OVERDUE],
  ['2037-08-26', LAST_DAYS],
  ['2037-08-31', SUSPENDED],
  ['2037-10-24', { mail: ['Última oportunidad para rehabilitar su cobertura'] }],
  ['2037-10-31', { state: 'lapsed', mail: ['Su póliza caducó'] }],
  ['2037-12-15', { does: 'enter', pays: 49_000, ...ENTERS }],
  ...certificates('2038-01-01', '2038-03-31'),
  ['2038-01-14', dueOn('15/01/2038')],
  ['2038-01-15', { does: 'annual', pays: 529_200, mail: [RECEIPT] }],
];

const annual: Life = [
  ['2037-01-31', { does: 'annual', pays: 529_200, ...ENTERS }],
  ...certificates('2037-02-01', '2038-03-31'),
  ['2038-01-01', { mail: ['Su plan anual vence el 31/01/2038'] }],
  ['2038-01-30', dueOn('31/01/2038')],
  ['2038-02-01', OVERDUE],
  ['2038-02-05', { does: 'annual', pays: 529_200, state: 'active', mail: [RECEIPT] }],
];

const DEBIT_DAYS = [
  ...[
    '28/02',
    '31/03',
    '30/04',
    '31/05',
    '30/06',
    '31/07',
    '31/08',
    '30/09',
    '31/10',
    '30/11',
    '31/12',
  ].map((date) => `${date}/2037`),
  ...['31/01', '28/02', '31/03'].map((date) => `${date}/2038`),
];
const DEBITED = { pays: 49_000, state: 'active', mail: [RECEIPT] };
const DECLINED = { mail: ['Su débito fue rechazado y se volverá a intentar'] };

const debit: Life = [
  ['2037-01-31', { does: 'debit', pays: 49_000, ...ENTERS }],
  ...certificates('2037-02-01', '2038-03-31'),
  ...DEBIT_DAYS.flatMap((date): Life => {
    const [day, month, year] = date.split('/');
    return [
      [`${year}-${month}-${Number(day) - 1}`, { mail: [`El ${date} debitaremos su cuota`] }],
      [`${year}-${month}-${day}`, month === '06' ? DECLINED : DEBITED],
    ];
  }),
  // June's is declined, and goes through at the second retry. Nobody is called overdue meanwhile.
  ['2037-06-29', { does: 'decline' }],
  ['2037-07-01', { state: 'grace' }],
  ['2037-07-03', { does: 'accept' }],
  ['2037-07-04', DEBITED],
];

export const LIVES = { monthly, annual, debit };
