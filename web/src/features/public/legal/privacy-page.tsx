import { PRIVACY } from '@/content/legal/privacy/privacy';
import { LegalPage } from './legal-page';

export const PrivacyPage = () => <LegalPage text={PRIVACY} />;
