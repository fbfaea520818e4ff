import { useFormikContext } from 'formik';
import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { forgetUnsaved, hasUnsaved, keepUnsaved } from '@/lib/unsaved';
import { Button } from '../button';
import { Dialog } from '../dialog';

/** Inside a `Form`: keeps what is typed in memory, under `name`. */
export function KeepUnsaved({ name }: { name: string }) {
  const { values, dirty } = useFormikContext();
  const [wasEdited, setWasEdited] = useState(false);
  if (dirty && !wasEdited) setWasEdited(true);
  useEffect(() => {
    if (wasEdited) keepUnsaved(name, values);
  }, [name, values, wasEdited]);
  return null;
}

/** The other screen of ours that a click is about to open in this tab, if any. */
function destinationOf({ target, ctrlKey, metaKey, shiftKey }: MouseEvent) {
  const link = target instanceof Element ? target.closest('a') : null;
  if (!link || link.target || ctrlKey || metaKey || shiftKey) return null;
  const isElsewhere = link.origin === location.origin && link.pathname !== location.pathname;
  return isElsewhere ? link.pathname + link.search + link.hash : null;
}

/** Asks before a link leads away from unsigned answers. */
export function LeaveGuard() {
  const navigate = useNavigate();
  const [destination, setDestination] = useState<string | null>(null);
  useEffect(() => {
    function hold(event: MouseEvent) {
      const to = hasUnsaved() && destinationOf(event);
      if (!to) return;
      event.preventDefault();
      setDestination(to);
    }
    document.addEventListener('click', hold, true);
    return () => document.removeEventListener('click', hold, true);
  }, []);

  if (!destination) return null;
  const stay = () => setDestination(null);
  const leave = () => {
    forgetUnsaved();
    void navigate(destination);
  };
  return (
    <Dialog
      title="¿Salir sin terminar?"
      onClose={stay}
      actions={
        <>
          <Button variant="secondary" onClick={leave}>
            Salir y descartar
          </Button>
          <Button onClick={stay}>Seguir completando</Button>
        </>
      }
    >
      <p>
        Para cuidar los datos de salud, no guardamos nada hasta que se firma la declaración. Si sale
        ahora, va a tener que empezar de nuevo.
      </p>
    </Dialog>
  );
}
