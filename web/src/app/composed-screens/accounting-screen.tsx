import { AccountingPage } from '@/features/staff/accounting/accounting-page';
import { InsurerMonth } from '@/features/staff/insurer-month/insurer-month';

export const AccountingScreen = () => <AccountingPage InsurerMonth={InsurerMonth} />;
