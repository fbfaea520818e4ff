import { signOut } from 'firebase/auth';
import { useNavigate } from 'react-router-dom';
import { toast } from '@/ui/toast';
import { planChoice, signedInHint } from '../browser-memory';
import { dropAllDrafts } from '../drafts';
import { auth } from '../firebase/auth';
import { paths } from '../paths';
import { forgetUnsaved } from '../unsaved';

/** Gives a function that signs out and leaves nothing personal in the browser. */
export function useLogout(destination: string = paths.home, { keepsPlan = false } = {}) {
  const navigate = useNavigate();

  async function leave() {
    await signOut(auth);
    signedInHint.clear();
    if (!keepsPlan) planChoice.clear();
    dropAllDrafts();
    forgetUnsaved();
    await navigate(destination, { replace: true });
    toast('Sesión cerrada', 'success');
  }

  return () => {
    toast('Cerrando sesión...');
    leave().catch(() => toast('No pudimos cerrar la sesión. Vuelva a intentarlo.', 'danger'));
  };
}
