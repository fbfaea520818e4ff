import { STAFF_ROLES, type RoleGrant, type StaffRole } from './records';

export const STAFF_ROLE_LABELS: Record<StaffRole, string> = {
  owner: 'Dirección',
  treasury: 'Tesorería',
  support: 'Atención al cliente',
  medical: 'Auditoría médica',
};

/** Each role once, in the usual order. */
export const inRoleOrder = (held: readonly StaffRole[]) =>
  STAFF_ROLES.filter((role) => held.includes(role));

export const describeRoles = (held: readonly StaffRole[]) =>
  inRoleOrder(held)
    .map((role) => STAFF_ROLE_LABELS[role])
    .join(', ');

interface PermissionRow {
  label: string;
  /** Who has it besides owners, who have every permission. */
  roles: readonly Exclude<StaffRole, 'owner'>[];
}

const EVERYONE = ['treasury', 'support', 'medical'] as const;

/** Who may do what. `firestore.rules` repeats the rows that it needs, and a test compares them. */
export const PERMISSIONS = {
  'members.read': { label: 'Buscar personas y ver su cobertura, deuda y casos', roles: EVERYONE },
  'notes.write': { label: 'Escribir notas', roles: EVERYONE },
  'money.manage': { label: 'Gestionar cobros, reintegros e informes', roles: ['treasury'] },
  'members.edit': { label: 'Corregir datos de titulares y familiares', roles: ['support'] },
  'requests.handle': { label: 'Atender solicitudes y bajas', roles: ['support'] },
  'proposals.manage': { label: 'Enviar propuestas', roles: ['support'] },
  'certificates.manage': { label: 'Cargar y asignar certificados', roles: ['support'] },
  'enrolments.export': { label: 'Exportar la nómina', roles: ['support'] },
  'mail.manage': { label: 'Ver y enviar correos', roles: ['support'] },
  'health.review': { label: 'Ver datos de salud y revisar ingresos', roles: ['medical'] },
  'prices.manage': { label: 'Cambiar precios', roles: [] },
  'settlement.manage': { label: 'Cambiar las condiciones con la aseguradora', roles: [] },
  'producers.manage': { label: 'Administrar productores', roles: [] },
  'emails.approve': { label: 'Aprobar cambios del correo de ingreso', roles: [] },
  'members.erase': { label: 'Suprimir datos personales', roles: [] },
  'team.manage': { label: 'Administrar el equipo', roles: [] },
  'jobs.manage': { label: 'Administrar tareas y feriados', roles: [] },
  'audit.read': { label: 'Ver toda la auditoría', roles: [] },
} as const satisfies Record<string, PermissionRow>;

export type Permission = keyof typeof PERMISSIONS;

/** One permission, or several of which any will do. */
export type Needed = Permission | readonly Permission[];

export function may(held: readonly StaffRole[], needed: Needed): boolean {
  if (held.includes('owner')) return true;
  return [needed]
    .flat()
    .some((permission) => PERMISSIONS[permission].roles.some((role) => held.includes(role)));
}

/** What `roles/{uid}` stores for them. Only an owner is an `admin`, which has always meant everything. */
export function grantOf(held: readonly StaffRole[]): Pick<RoleGrant, 'role' | 'staffRoles'> {
  const staffRoles = EVERYONE.filter((role) => held.includes(role));
  if (!held.includes('owner')) return { role: 'staff', staffRoles };
  return staffRoles.length > 0 ? { role: 'admin', staffRoles } : { role: 'admin' };
}
