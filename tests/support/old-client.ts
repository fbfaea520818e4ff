// What the previous site sends, written from its own field names. It uses only fetch and FormData.

export type Fields = Record<string, string | number | File>;

type Sending = Pick<RequestInit, 'method' | 'body'> & { headers?: Record<string, string> };

export const pdfFile = (bytes: Uint8Array, name = 'declaracion.pdf') =>
  new File([new Uint8Array(bytes)], name, { type: 'application/pdf' });

function formOf(fields: Fields): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields))
    form.append(name, value instanceof File ? value : String(value));
  return form;
}

export const actionName = (action: string) =>
  ['Add_user', 'login'].includes(action) ? action : `cobijo_plus_${action}`;

export interface OldBuyer {
  email: string;
  password: string;
  cuil: string;
}

export const registrationOf = ({ email, password, cuil }: OldBuyer, changes: Fields = {}) => ({
  name: 'Ana',
  username: 'ana.muñoz',
  lastName: 'Muñoz',
  email,
  address: 'Calle de Ejemplo 456',
  mobile_number: '1155550123',
  photo: 'false',
  valueOfCountryInCode: '',
  country: 'Argentina',
  user_registration_geolocation: JSON.stringify({ country: 'Argentina', city: 'Rosario' }),
  fcm_token: '',
  city: 'Rosario',
  password,
  google: 0,
  apple: 0,
  facebook: 0,
  age: 40,
  dob: '1996-03-01',
  gender: 'Female',
  cuil,
  base: 'test_argentina',
  dni_productor: 0,
  cobijo: 'cobijo_plus',
  status_cobijo_plus: '0',
  nombre_plan_cobijo_plus: 'Salud Esencial',
  descuento_cobijo_plus: 20000,
  fecha_cobro_cobijo_plus: '2099-01-01T00:00:00.000Z',
  declaracion_jurada: 0,
  ...changes,
});

export function oldClient(siteUrl: string, origin = 'https://anterior.example.com') {
  async function send(action: string, init: Sending, token?: string) {
    const response = await fetch(`${siteUrl}/api?action=${actionName(action)}`, {
      ...init,
      headers: { origin, ...(token && { authorization: `Bearer ${token}` }), ...init.headers },
    });
    return { status: response.status, ...(await response.json()) };
  }
  const post = (action: string, fields: Fields = {}, token?: string) =>
    send(action, { method: 'POST', body: formOf(fields) }, token);
  return {
    send,
    post,
    get: (action: string, token?: string) => send(action, {}, token),
    login: ({ email, password }: Pick<OldBuyer, 'email' | 'password'>) =>
      post('login', { email, password }),
  };
}
