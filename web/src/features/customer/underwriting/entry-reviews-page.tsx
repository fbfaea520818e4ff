import type { EntryReview } from '@cobijo/domain/cover/underwriting/records';
import { ClipboardCheck } from 'lucide-react';
import { useMember } from '@/lib/session/session';
import { useEntryReviews } from '@/shared/cover/underwriting/use-entry-reviews';
import { BackToAccount } from '@/shared/session/back-to-account';
import { Card } from '@/ui/card';
import { LiveView } from '@/ui/live-view';
import { Page, PageHeading } from '@/ui/page';
import { EmptyState } from '@/ui/states';
import { ReviewCard } from './review-card';

const urgencyOf = ({ turn }: EntryReview) => ['member', 'reviewer', null].indexOf(turn);

export function EntryReviewsPage() {
  const reviews = useEntryReviews(useMember());
  return (
    <Page title="Revisión de ingreso">
      <PageHeading
        back={<BackToAccount />}
        title="Revisión de ingreso"
        lead="Ni Atención al cliente ni su productor ven estos mensajes y archivos."
      />
      <LiveView live={reviews}>
        {(all) =>
          all.length === 0 ? (
            <Card>
              <EmptyState title="No tiene ninguna revisión" icon={ClipboardCheck}>
                Aparecen aquí con el primer pago de una póliza, o cuando pide sumar a un familiar.
              </EmptyState>
            </Card>
          ) : (
            all
              .toSorted((a, b) => urgencyOf(a) - urgencyOf(b))
              .map((review) => <ReviewCard key={review.id} review={review} />)
          )
        }
      </LiveView>
    </Page>
  );
}
