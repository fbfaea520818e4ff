import { Whose } from '@/ui/account-owner';
import { Page, PageHeading } from '@/ui/page';
import { DeclarationCard } from './declaration-card';
import { PlanLinks } from './plan-links';

export const PlanPage = () => (
  <Page title="Mi plan">
    <PageHeading title={<Whose own="Mi plan" other="Plan de" />} />
    <PlanLinks />
    <DeclarationCard />
  </Page>
);
