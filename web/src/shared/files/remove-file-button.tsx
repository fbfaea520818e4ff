import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { IconButton } from '@/ui/button';
import { FormDialog } from '@/ui/form/form-dialog';

interface RemoveFileButtonProps {
  name: string;
  remove: () => Promise<unknown>;
}

/** For a file that has arrived, and was sent by mistake. It asks first. */
export function RemoveFileButton({ name, remove }: RemoveFileButtonProps) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <IconButton icon={Trash2} label={`Borrar ${name}`} onClick={() => setAsking(true)} />
      {isAsking && (
        <FormDialog
          title="¿Borrar este archivo?"
          initialValues={{}}
          submitLabel="Sí, borrarlo"
          isDestructive
          onSubmit={remove}
          successMessage="Archivo borrado"
          onClose={() => setAsking(false)}
        >
          <p>Borramos «{name}», y deja de contar para la evaluación. No se puede deshacer.</p>
        </FormDialog>
      )}
    </>
  );
}
