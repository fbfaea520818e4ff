import { TERMS } from '@/content/legal/terms/terms';
import { LegalPage } from './legal-page';

export const TermsPage = () => <LegalPage text={TERMS} />;
