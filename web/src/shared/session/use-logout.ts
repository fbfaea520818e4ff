import { signOut } from 'firebase/auth';
import { useNavigate } from 'react-router-dom';
import { toast } from '@/ui/toast';
import { planChoice, signedInHint } from '@/lib/browser-memory';
import { dropAllDrafts } from '@/lib/drafts';
import { auth } from '@/lib/firebase/auth';
import { paths } from '@/lib/paths';
import { forgetUnsavedAnswers } from '@/lib/unsaved-answers';

/** Gives a function that signs out and leaves nothing personal in the browser. */
export function useLogout(destination: string = paths.home, { keepsPlan = false } = {}) {
  const navigate = useNavigate();

  async function leave() {
    await signOut(auth);
    signedInHint.clear();
    if (!keepsPlan) planChoice.clear();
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
