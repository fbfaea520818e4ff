import { routeFor } from '@cobijo/domain/shared/site-routes';
import { UserRound } from 'lucide-react';
import { paths } from '@/lib/paths';
import { useSavedAccounts } from '@/shared/saved-account/saved-account';
import { LinkList } from '@/ui/link-list';
import { Page, PageHeading } from '@/ui/page';

export function SavedPeoplePage() {
  const links = useSavedAccounts().accounts.map((account) => ({
    to: routeFor(account.uid, paths.account),
    icon: UserRound,
    title: account.cards[0]?.name ?? account.greeting,
    text: account.plan,
  }));
  return (
    <Page title="Personas">
      <PageHeading
        title="¿A quién quiere ver?"
        lead="Estas cuentas están guardadas en este equipo."
      />
      <LinkList links={links} />
    </Page>
  );
}
