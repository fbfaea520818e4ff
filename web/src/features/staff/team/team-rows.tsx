import type { Colleague, Invited } from '@cobijo/domain/people/staff/operations';
import { STAFF_ROLE_LABELS } from '@cobijo/domain/people/staff/permissions';
import type { StaffRole } from '@cobijo/domain/people/staff/records';
import { formatInstant } from '@cobijo/domain/shared/calendar/format';
import type { ReactNode } from 'react';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Cluster } from '@/ui/layout';
import {
  InviteDialog,
  nameOf,
  RemoveDialog,
  ResetDialog,
  RolesDialog,
  WithdrawDialog,
  type TeamDialogProps,
} from './team-dialogs';
import styles from './team.module.css';

/** The page draws the dialog, so that it outlives a row that leaves the list. */
export type OpenDialog = (draw: (props: TeamDialogProps) => ReactNode) => void;

interface RowProps {
  name: string;
  roles: StaffRole[];
  status?: ReactNode;
  detail: string;
  actions: { label: string; run: () => void }[];
}

const Row = ({ name, roles, status, detail, actions }: RowProps) => (
  <li className={styles.person}>
    <div className={styles.who}>
      <h3>{name}</h3>
      <Cluster gap={2}>
        {roles.map((role) => (
          <Badge key={role} tone="info">
            {STAFF_ROLE_LABELS[role]}
          </Badge>
        ))}
        {status}
      </Cluster>
      <p className={styles.detail}>{detail}</p>
    </div>
    <Cluster gap={2}>
      {actions.map(({ label, run }, index) => (
        <Button
          key={label}
          variant={index === 0 ? 'secondary' : 'ghost'}
          size="sm"
          aria-label={`${label}: ${name}`}
          onClick={run}
        >
          {label}
        </Button>
      ))}
    </Cluster>
  </li>
);

interface ColleagueRowProps {
  colleague: Colleague;
  isSelf: boolean;
  isLastOwner: boolean;
  open: OpenDialog;
}

export function ColleagueRow({ colleague, isSelf, isLastOwner, open }: ColleagueRowProps) {
  const { roles, lastSignInAt, phoneEnding } = colleague;
  const about = { colleague, isSelf };
  const actions = [
    { label: 'Cambiar roles', run: () => open((props) => <RolesDialog {...about} {...props} />) },
    phoneEnding !== null && {
      label: 'Restablecer',
      run: () => open((props) => <ResetDialog {...about} {...props} />),
    },
    !isLastOwner && {
      label: 'Quitar',
      run: () => open((props) => <RemoveDialog {...about} {...props} />),
    },
  ];
  const facts = [
    lastSignInAt ? `Último ingreso: ${formatInstant(lastSignInAt)}` : 'Todavía no ingresó',
    phoneEnding && `Celular terminado en ${phoneEnding}`,
    isLastOwner && 'Es la única persona de Dirección, y no se puede quitar',
  ];
  return (
    <Row
      name={nameOf(colleague)}
      roles={roles}
      status={
        <>
          {phoneEnding ? <Badge tone="success">Dos pasos</Badge> : <Badge>Solo contraseña</Badge>}
          {isSelf && <Badge>Usted</Badge>}
        </>
      }
      detail={facts.filter(Boolean).join(' · ')}
      actions={actions.filter((action) => action !== false)}
    />
  );
}

export const InvitedRow = ({ invited, open }: { invited: Invited; open: OpenDialog }) => (
  <Row
    name={invited.email}
    roles={invited.roles}
    status={invited.hasExpired && <Badge tone="warning">Vencida</Badge>}
    detail={`${invited.hasExpired ? 'Venció' : 'Vence'} el ${formatInstant(invited.validUntil)}`}
    actions={[
      {
        label: 'Reenviar',
        run: () => open((props) => <InviteDialog invited={invited} {...props} />),
      },
      {
        label: 'Anular',
        run: () => open((props) => <WithdrawDialog invited={invited} {...props} />),
      },
    ]}
  />
);
