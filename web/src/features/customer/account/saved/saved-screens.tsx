import { useEffect } from 'react';
import { useRoutes } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { accountOwner } from '@/shared/carers/account-owner';
import { clearSavedAccounts, useSavedAccounts } from '@/shared/saved-account/saved-account';
import { AccountOwnerProvider } from '@/ui/account-owner';
import { AccountFrame } from '../frame/account-frame';
import type { SavedProps } from './as-of';
import { SavedCards } from './saved-cards';
import { SavedHome } from './saved-home';
import { SavedPeoplePage } from './saved-people';
import { Unsaved } from './unsaved';

/** A copy that cannot be drawn must not keep its owner from the live account. */
function DropSaved() {
  useEffect(() => clearSavedAccounts(), []);
  return null;
}

/** The account as this device last knew it. None of these screens leads to a payment. */
export function SavedScreens(props: SavedProps) {
  const { uid, isCarer } = useSavedAccounts();
  const { saved } = props;
  const [holder] = saved.cards;
  const owner = isCarer && holder ? accountOwner(holder, saved.uid !== uid) : null;
  const screen = useRoutes([
    {
      element: <AccountFrame crashPage={<DropSaved />} />,
      children: [
        { path: paths.account, element: <SavedHome {...props} /> },
        { path: paths.accountAlias, element: <SavedHome {...props} /> },
        { path: paths.memberCard, element: <SavedCards title="Mi credencial" {...props} /> },
        { path: paths.pharmacy, element: <SavedCards title="Farmacia" showsDiscount {...props} /> },
        { path: paths.people, element: <SavedPeoplePage /> },
        { path: '*', element: <Unsaved isOffline={props.isOffline} /> },
      ],
    },
  ]);
  return <AccountOwnerProvider owner={owner}>{screen}</AccountOwnerProvider>;
}
