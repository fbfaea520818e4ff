import { declarationRoutes } from '@cobijo/domain/cover/declarations/downloads';
import type { Declaration } from '@cobijo/domain/cover/declarations/records';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { queries } from '@cobijo/domain/registry/queries';
import { formatInstant } from '@cobijo/domain/shared/calendar/format';
import { useLiveList } from '@/lib/live/use-live-list';
import { useMember } from '@/lib/session/session';
import { FileButton } from '@/shared/files/file-button';
import { Dialog } from '@/ui/dialog';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Pager } from '@/ui/pager';

const DECLARATIONS_PER_PAGE = 6;

function whose({ person }: Declaration, member: Member) {
  const about = person === 'holder' ? member : member.family.find(({ id }) => id === person);
  return about ? fullName(about) : 'Un familiar';
}

/** Every declaration that the member ever handed in, newest first. */
export function DeclarationsDialog({ onClose }: { onClose: () => void }) {
  const member = useMember();
  const declarations = useLiveList(queries.declarationsOf(member.id), DECLARATIONS_PER_PAGE);
  return (
    <Dialog title="Declaraciones presentadas" onClose={onClose}>
      <LiveView live={declarations}>
        {(page) => (
          <>
            <Stack as="ul">
              {page.rows.map((declaration) => {
                const [name, at] = [
                  whose(declaration, member),
                  formatInstant(declaration.declaredAt),
                ];
                return (
                  <Cluster as="li" key={declaration.id} justify="between">
                    <div>
                      <strong>{name}</strong>
                      <Muted small>{at}</Muted>
                    </div>
                    <FileButton
                      route={declarationRoutes.declaration(member.id, declaration.id)}
                      mode="download"
                      variant="secondary"
                      size="sm"
                      aria-label={`Descargar la de ${name} del ${at}`}
                    >
                      Descargar
                    </FileButton>
                  </Cluster>
                );
              })}
            </Stack>
            <Pager page={page} />
          </>
        )}
      </LiveView>
    </Dialog>
  );
}
