import { Page, PageHeading } from '@/ui/page';
import { DeclarationCard } from './declaration-card';
import { PlanLinks } from './plan-links';

export const PlanPage = () => (
  <Page title="Mi plan">
    <PageHeading title="Mi plan" />
    <PlanLinks />
    <DeclarationCard />
  </Page>
);
