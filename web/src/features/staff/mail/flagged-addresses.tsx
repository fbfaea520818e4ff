import { queries } from '@cobijo/domain/registry/queries';
import { paths } from '@/lib/paths';
import { FlaggedAddress } from '@/shared/mail/flagged-address';
import { useWorkList } from '@/shared/staff/use-work-list';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';

const FLAGS_PER_PAGE = 5;

export function FlaggedAddresses() {
  const flags = useWorkList('address', queries.flaggedAddresses(), FLAGS_PER_PAGE);
  return (
    <LiveView live={flags}>
      {(page) =>
        (page.rows.length > 0 || page.previous) && (
          <Card title="Direcciones que no reciben">
            <Stack>
              {page.rows.map((flag) => (
                <FlaggedAddress key={flag.id} flag={flag}>
                  {flag.owner === 'member' && (
                    <ButtonLink to={paths.adminMember(flag.id)} variant="ghost" size="sm">
                      Abrir la ficha
                    </ButtonLink>
                  )}
                </FlaggedAddress>
              ))}
              <Pager page={page} />
            </Stack>
          </Card>
        )
      }
    </LiveView>
  );
}
