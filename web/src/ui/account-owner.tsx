import { ChevronsUpDown, UserRound } from 'lucide-react';
import { createContext, useContext, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './account-owner.module.css';
import { cx } from './cx';
import { OwnerSlotsContext } from './owner-slots';

export interface AccountOwner {
  /** Such as "Póliza de". */
  label: string;
  name: string;
  firstName: string;
  /** It is not the user's own. */
  isOther: boolean;
  switchTo: string;
}

const AccountOwnerContext = createContext<AccountOwner | null>(null);

export const useAccountOwner = () => useContext(AccountOwnerContext);

/** Picks the words for the user's own account, or others that end in the name of whoever is on screen. */
export function useWhose() {
  const owner = useAccountOwner();
  return (own: string, beforeName: string) =>
    owner?.isOther ? `${beforeName} ${owner.firstName}` : own;
}

export const Whose = ({ own, other }: { own: string; other: string }) => useWhose()(own, other);

/** For a header: it names the person on screen and leads to the others. */
export function OwnerSwitch({ className }: { className?: string }) {
  const owner = useAccountOwner();
  if (!owner) return null;
  const { label, name, isOther, switchTo } = owner;
  return (
    <Link
      to={switchTo}
      className={cx(styles.switch, isOther && styles.other, className)}
      aria-label={`${label} ${name}. Cambiar de persona`}
    >
      <span>
        <small>{label}</small> <strong>{name}</strong>
      </span>
      <ChevronsUpDown size={18} />
    </Link>
  );
}

function OwnerTag() {
  const owner = useAccountOwner();
  if (!owner) return null;
  return (
    <p className={cx(styles.tag, owner.isOther && styles.other)}>
      <UserRound size={16} />
      <span>
        {owner.label} <strong>{owner.name}</strong>
      </span>
    </p>
  );
}

const SLOTS = { Switch: OwnerSwitch, Tag: OwnerTag };

interface AccountOwnerProviderProps {
  owner: AccountOwner | null;
  children: ReactNode;
}

/** Given an owner when a user has several people in their account, so that every page and dialog says whose it is. */
export const AccountOwnerProvider = ({ owner, children }: AccountOwnerProviderProps) => (
  <AccountOwnerContext value={owner}>
    <OwnerSlotsContext value={SLOTS}>{children}</OwnerSlotsContext>
  </AccountOwnerContext>
);
