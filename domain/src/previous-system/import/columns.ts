import { fold } from '../../shared/identifiers/search-keys';
import { settings } from '../../shared/settings';
import type { Cell } from '../../shared/tables/rows';
import { rawTextOf } from './cells';

interface ColumnSpec {
  /** What messages call it. */
  title: string;
  /** The previous system's name, which wins when a file has several. */
  key: string;
  /** Other headings, as `squash` leaves them. */
  others: string;
  isRequired?: boolean;
  isDate?: boolean;
}

export type Columns<Field extends string> = Record<Field, ColumnSpec>;

const PRODUCT = `${settings.productTag}_plus`;
const EMAIL = '(user)?e?mail|correo(electronico)?|(email|correo)usuario';

const optional = (title: string, key: string, others: string) => ({ title, key, others });
const required = (title: string, key: string, others: string) => ({
  ...optional(title, key, others),
  isRequired: true,
});
const date = (column: ColumnSpec) => ({ ...column, isDate: true });

export const MEMBER_COLUMNS = {
  email: required('Correo', 'email', EMAIL),
  firstName: required('Nombre', 'first_name', 'nombres?|name'),
  lastName: required('Apellido', 'last_Name', 'apellidos?'),
  cuil: required('CUIL', 'cuil', '(nro|numero)?cui[lt](cui[lt])?'),
  birthDate: date(
    required(
      'Fecha de nacimiento',
      settings.legacyApi.birthDateKey,
      'dob|birthdate|(f|fecha)?nac(imiento)?',
    ),
  ),
  planId: required('Plan', `nombre_plan_${PRODUCT}`, '(nombre)?plan|nombreplan.+plus'),
  chargeDate: date(
    required(
      'Fecha de cobro',
      `fecha_cobro_${PRODUCT}`,
      '(fecha|proximo)(cobro|vencimiento)|vencimiento|fechacobro.+plus',
    ),
  ),
  geolocation: optional('Ubicación', 'user_registration_geolocation', 'ubicacion|geolocalizacion'),
  city: optional('Ciudad', 'city', 'ciudad|localidad'),
  country: optional('País', 'country', 'pais'),
  address: optional('Domicilio', 'user_registration_input_address', 'domicilio|direccion|address'),
  phone: optional(
    'Teléfono',
    'user_registration_input_phone_number',
    '(nro|numero)?tel(efono)?|celular|phone|mobilenumber',
  ),
  gender: optional('Género', 'gender', 'genero|sexo'),
  declarationLink: optional('Declaración jurada', 'declaracion_jurada', 'declaracion|ddjj'),
  status: optional('Estado', `status_${PRODUCT}`, 'estado|status(.+plus)?'),
  producerDni: optional('DNI del productor', 'dni_productor', 'productor(dni)?|proddni'),
  billing: optional('Facturación', 'facturacion', 'billing|periodicidad'),
  enteredOn: date(optional('Fecha de ingreso', 'fecha_ingreso', 'ingreso|(fecha)?alta')),
  relation: optional('Vínculo', 'vinculo', 'parentesco'),
} satisfies Columns<string>;

export const PENDING_COLUMNS = {
  email: required('Correo', 'user_email', EMAIL),
  bankReference: required('Referencia', 'n_referencia', '(n|no|nro|num|numero)?referencia'),
  amount: required('Monto', 'monto', 'importe'),
  paidOn: date(required('Fecha de pago', 'fecha_pago', 'fecha')),
  status: optional('Estado', 'status', 'estado'),
} satisfies Columns<string>;

/** What two spellings of a heading share. */
export const squash = (cell: Cell) =>
  fold(rawTextOf(cell).slice(0, 200))
    .replace(/\([^)]*\)$/, '')
    .split(/[^a-z\d]+/)
    .filter((word) => word !== 'de' && word !== 'del')
    .join('');

/** For each field, the positions of the headings that name it. */
export function headingMatcher<Field extends string>(columns: Columns<Field>) {
  const specs = (Object.entries(columns) as [Field, ColumnSpec][]).map(
    ([field, { key, others }]) => ({
      field,
      key: squash(key),
      others: new RegExp(`^(${others})$`),
    }),
  );
  return (cells: readonly Cell[]) => {
    const headings = cells.map(squash);
    const where = (test: (heading: string) => boolean) =>
      headings.flatMap((heading, at) => (test(heading) ? [at] : []));
    return specs.map(({ field, key, others }) => {
      const own = where((heading) => heading === key);
      return { field, positions: own.length > 0 ? own : where((heading) => others.test(heading)) };
    });
  };
}
