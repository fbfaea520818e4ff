import { useEffect } from 'react';
import { useRoutes } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { savedAccount } from '@/shared/saved-account/saved-account';
import { AccountFrame } from '../frame/account-frame';
import type { SavedProps } from './as-of';
import { SavedCards } from './saved-cards';
import { SavedHome } from './saved-home';
import { Unsaved } from './unsaved';

/** A copy that cannot be drawn must not keep its owner from the live account. */
function DropSaved() {
  useEffect(() => savedAccount.clear(), []);
  return null;
}

/** The account as this device last knew it. None of these screens leads to a payment. */
export function SavedScreens(props: SavedProps) {
  return useRoutes([
    {
      element: <AccountFrame crashPage={<DropSaved />} />,
      children: [
        { path: paths.account, element: <SavedHome {...props} /> },
        { path: paths.accountAlias, element: <SavedHome {...props} /> },
        { path: paths.memberCard, element: <SavedCards title="Mi credencial" {...props} /> },
        { path: paths.pharmacy, element: <SavedCards title="Farmacia" showsDiscount {...props} /> },
        { path: '*', element: <Unsaved isOffline={props.isOffline} /> },
      ],
    },
  ]);
}
