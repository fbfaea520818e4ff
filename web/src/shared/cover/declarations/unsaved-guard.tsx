import { useFormikContext } from 'formik';
import { useEffect, useState } from 'react';
import { forgetUnsavedAnswers, hasUnsavedAnswers, keepUnsavedAnswers } from '@/lib/unsaved-answers';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';

/** Inside a `Form`: keeps what is typed in memory, under `name`. */
export function KeepUnsavedAnswers({ name }: { name: string }) {
  const { values, dirty } = useFormikContext();
  const [wasEdited, setWasEdited] = useState(false);
  if (dirty && !wasEdited) setWasEdited(true);
  useEffect(() => {
    if (wasEdited) keepUnsavedAnswers(name, values);
  }, [name, values, wasEdited]);
  return null;
}

/** What was clicked, if it leads to another screen in this tab: a link, or a `data-leaves` button. */
function exitOf({ target, ctrlKey, metaKey, shiftKey }: MouseEvent) {
  const exit = target instanceof Element ? target.closest<HTMLElement>('a, [data-leaves]') : null;
  if (!(exit instanceof HTMLAnchorElement)) return exit;
  if (exit.target || ctrlKey || metaKey || shiftKey) return null;
  return exit.origin === location.origin && exit.pathname !== location.pathname ? exit : null;
}

/** Asks before a click leads away from unsigned answers. */
export function LeaveGuard() {
  const [held, setHeld] = useState<HTMLElement | null>(null);
  useEffect(() => {
    function hold(event: MouseEvent) {
      const exit = hasUnsavedAnswers() && exitOf(event);
      if (!exit) return;
      event.preventDefault();
      event.stopPropagation();
      setHeld(exit);
    }
    document.addEventListener('click', hold, true);
    return () => document.removeEventListener('click', hold, true);
  }, []);

  if (!held) return null;
  const stay = () => setHeld(null);
  const leave = () => {
    forgetUnsavedAnswers();
    setHeld(null);
    held.click();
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
