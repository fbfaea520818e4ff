import { FAQS } from '@/content/faqs';
import { Main } from '@/ui/main';
import { Questions } from '@/shared/site/questions';

export const FaqsPage = () => (
  <Main title={FAQS.title}>
    <Questions heading="h1" />
  </Main>
);
