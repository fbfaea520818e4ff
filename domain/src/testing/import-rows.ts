import { cuilsOfDni } from '../shared/identifiers/cuil';

export type OldRow = Record<string, string | number | null>;

/** DNIs from 99.000.000 up belong to nobody. */
export const oldCuil = (serial: number) => cuilsOfDni(String(99_000_000 + serial))[0] ?? '';

/** An invented member, as the previous system's `nominas` gave them. */
export const oldRow = (serial: number, overrides: OldRow = {}): OldRow => ({
  cuil: oldCuil(serial),
  first_name: 'María José',
  last_Name: 'Muñoz',
  email: `anterior-${serial}@example.com`,
  user_registration_geolocation: '{"country":"Argentina","city":"Córdoba"}',
  user_registration_input_address: 'Calle de Ejemplo 1, 2° B',
  user_registration_input_phone_number: '1155550123',
  dob: '1985-03-01',
  nombre_plan_cobijo_plus: 'Salud Esencial',
  fecha_cobro_cobijo_plus: '2027-02-21T01:30:00.000Z',
  declaracion_jurada: `https://anterior.example.com/declaraciones/${serial}.pdf`,
  ...overrides,
});

export const oldTransfer = (serial: number, overrides: OldRow = {}): OldRow => ({
  id: serial,
  user_email: `anterior-${serial}@example.com`,
  n_referencia: '778812',
  monto: '49000',
  fecha_pago: '2027-01-21',
  status: 'pendiente',
  user_token: 'token-de-ejemplo',
  ...overrides,
});

export const answerWith = (data: OldRow[]) =>
  new TextEncoder().encode(JSON.stringify({ response: 'success', data }));
