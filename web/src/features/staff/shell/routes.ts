import { lazyScreen } from '@/lib/lazy-screen';

export const StaffLayout = lazyScreen(() => import('./staff-layout'), 'StaffLayout');
export { SectionGate } from './section-gate';
