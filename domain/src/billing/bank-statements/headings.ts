import type { ColumnRole } from './column-roles';

// Every name here is as `signatureOf` leaves it: no case, accents, spaces or punctuation.
const whole = (pattern: string) => new RegExp(`^(?:${pattern})$`);
const money = (pattern: string) => whole(`(?:${pattern})(?:en)?(?:pesos|ars?)?`);

const NUMBER = '(?:numero|num|nro|no?|id|cod|codigo)(?:de|del)?';
const SUM = '(?:importe|imp|monto|valor)(?:de|del)?';
const SENDER = '(?:ordenante|originante|pagador|remitente|depositante|contraparte|emisor|origen)';

/** Santander gives the amount under the account that it reached. */
const ACCOUNT = money(`(?:${SUM})?(?:cajadeahorros?|cajaahorros?|cuentacorriente|ctacte)`);
const PLAIN_SUM = whole('importe|monto');
const SURNAME = whole(`apellidos?(?:del?)?${SENDER}?`);

const NET_CREDIT = whole('netcredit(?:amount)?|montonetoacreditado');
const NET_DEBIT = whole('netdebit(?:amount)?|montonetodebitado');

/** Each role's names, best first: a file with both "Fecha" and "Fecha Valor" is dated by the first. */
const NAMES: [ColumnRole, RegExp[]][] = [
  [
    'day',
    [
      whole('fecha|releasedate|transactiondate|fechadeorigen'),
      whole('fecha(?:de)?(?:mov|movimiento|operacion|acreditacion|contable|yhora|hora)'),
      /^(?:fecha|fec|fch|f)(?:y?hora)?(?:de|del|dela)?(?:mov|op|acred|cont|trans|trx|proc|imput|libera|liquida|pago)/,
      whole('date|dia|fec|fch|fecha(?:ddmm(?:aa|yy)+)'),
      whole('(?:fecha|fec|fch|f)(?:de)?valor'),
    ],
  ],
  [
    'amount',
    [
      money('creditos?|haber'),
      // What the payer sent, before Mercado Pago's fees and taxes.
      whole('transactionamount|valordelacompra|grossamount|montobruto(?:delaoperacion)?'),
      money('importe|monto|transactionnetamount'),
      money('cred|cr|ingresos?|entradas?|depositos?|acreditaciones|credits?'),
      money(`${SUM}(?:creditos?|cred|haber|acreditado)`),
      money(`imp|valor|amount|${SUM}(?:la)?(?:mov|movimiento|op|operacion|transaccion|total)`),
      ACCOUNT,
      NET_CREDIT,
    ],
  ],
  [
    'debit',
    [
      money('debitos?|debe'),
      money('deb|db|egresos?|salidas?|extracciones|retiros?|debits?'),
      money(`${SUM}(?:debitos?|deb|debe|debitado)`),
      NET_DEBIT,
    ],
  ],
  [
    'balance',
    [
      money('saldo|sdo|balance|partialbalance|balanceamount'),
      money(
        '(?:saldo|sdo)(?:de|en)?(?:la)?(?:parcial|cuenta|contable|acumulado|actual|resultante|final)',
      ),
      money('saldodisponible'),
    ],
  ],
  [
    'direction',
    [
      whole('dc|dh|debitocredito|debcred|signo|tipo|tipo(?:de)?movimiento'),
      whole('cd|creditodebito|creddeb|debehaber|dbcr|tipo(?:de)?mov'),
    ],
  ],
  ['currency', [whole('moneda|transactioncurrency'), whole('mon|divisa|currency')]],
  [
    'reference',
    [
      whole('referenceid|sourceid|iddeoperacionenmercadopago'),
      whole('(?:numero|nro|no?)?(?:de)?(?:comprobante|referencia)'),
      whole('(?:numero|nro)(?:de)?(?:documento|operacion)'),
      whole(
        `(?:${NUMBER})?(?:comprobante|comprob|compr?|cpbte|cbte|referencia|refer|ref)(?:nro|no?)?`,
      ),
      whole(
        '(?:numero|num|nro|no?|id)(?:de|del)?(?:op|oper|operacion|mov|movimiento|transaccion|trx)',
      ),
    ],
  ],
  [
    'payer',
    [
      whole('leyendas?adicional(?:es)?1|payername|pagador|ordenante|remitente'),
      whole(
        `(?:nombres?(?:y?apellidos?|o?razonsocial)?|apellidos?y?nombres?|razonsocial|denominacion)(?:del?)?${SENDER}?`,
      ),
      whole(`originante|depositante|contraparte|titular(?:de)?(?:cuenta)?${SENDER}`),
      whole('titular|cliente'),
    ],
  ],
];

const WORDS = new RegExp(
  '^(?:desc(?!uento|ub)|concepto|det(?:alle|$)|leyenda|obs|motivo|glosa|info|cui[tl]|transactiontype' +
    `|payeridnumber|numerodeidentificaciondelpagador|${NUMBER}cui[tl]|(?:${NUMBER})?doc(?:umento)?${SENDER}` +
    '|(?:movimientos?|operacion|tipodeoperacion|(?:nro|num|no?)?doc|documento|dni)$)',
);

/** Words about the account or its branch, which say nothing of who paid. */
const OURS =
  /^(?:desc[a-z]*suc|cui[tl](?:cuil)?(?:de|dela|del)?(?:cuenta|cta|empresa|propi[oa]|dest|benef|recep))(?!.*origen$)/;

/** Where a list of transfers says whether each one went through. */
export const statusColumnOf = (names: readonly string[]) =>
  names.findIndex((name) => /^(?:estado|status|situacion)(?!.*concili)/.test(name));

/** Whether a heading says in so many words that its column is about who paid. */
export const namesSender = (name: string) => new RegExp(`${SENDER}|payer`).test(name);

/** What each column seems to hold, going by its name. One with no name may hold the payer. */
export function rolesByName(names: readonly string[]): ColumnRole[] {
  const first = names.findIndex(Boolean);
  const roles = names.map((name, at): ColumnRole =>
    (name === '' && at > first) || (WORDS.test(name) && !OURS.test(name)) ? 'text' : 'ignored',
  );
  // Beside a kind of document, its number is the payer's and not the movement's.
  if (names.some((name) => /^tipo(?:de)?doc/.test(name))) {
    const document = names.findIndex((name) => whole(`${NUMBER}documento`).test(name));
    if (document >= 0) return rolesByName(names.with(document, 'doc'));
  }
  for (const [role, patterns] of NAMES) {
    const best = patterns.find((pattern) => names.some((name) => pattern.test(name)));
    const columns = names.flatMap((name, at) => (best?.test(name) ? [at] : []));
    // Two columns called "Importe" may be a debit and a credit, in either order.
    if (role === 'amount' && columns.filter((at) => PLAIN_SUM.test(names[at] ?? '')).length > 1)
      continue;
    for (const at of best === ACCOUNT ? columns : columns.slice(0, 1)) roles[at] = role;
  }
  return roles.map((role, at) => (SURNAME.test(names[at] ?? '') ? 'payer' : role));
}

/** Where Mercado Pago's releases report has what really moved its balance. */
export function netColumnsOf(names: readonly string[]) {
  const credit = names.findIndex((name) => NET_CREDIT.test(name));
  const debit = names.findIndex((name) => NET_DEBIT.test(name));
  return credit >= 0 && debit >= 0 ? { credit, debit } : null;
}
