import { useNavigate } from 'react-router-dom';
import { toast } from '@/ui/toast';
import { planChoice, signedInHint } from '@/lib/browser-memory';
import { dropAllDrafts } from '@/lib/drafts';
import { paths } from '@/lib/paths';
import { forgetUnsavedAnswers } from '@/lib/unsaved-answers';
import { clearSavedAccounts, forgetSavedAccount } from '../saved-account/saved-account';

/** Gives a function that signs out and leaves nothing personal in the browser. */
export function useLogout(destination: string = paths.home) {
  const navigate = useNavigate();

  async function leave() {
    // On a weak signal Auth takes long to answer, and the app may be closed before it does.
    clearSavedAccounts();
    // Not imported above, because the saved account is drawn before Firebase is loaded.
    const { auth } = await import('@/lib/firebase/auth');
    await auth.signOut();
    void forgetSavedAccount();
    signedInHint.clear();
    planChoice.clear();
    dropAllDrafts();
    forgetUnsavedAnswers();
    await navigate(destination, { replace: true });
    toast('Sesión cerrada', 'success');
  }

  return () => {
    toast('Cerrando sesión...');
    leave().catch(() => toast('No pudimos cerrar la sesión. Vuelva a intentarlo.', 'danger'));
  };
}
