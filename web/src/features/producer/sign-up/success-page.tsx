import { useState } from 'react';
import { paths } from '@/lib/paths';
import { ButtonLink, TextButton } from '@/ui/button';
import { MessagePanel } from '@/ui/message-panel';
import { Page } from '@/ui/page';
import styles from './confetti.module.css';

const GOLDEN_ANGLE = 137.5;

/** Spread by the golden angle, which looks scattered and is the same on every render. */
const PIECES = Array.from({ length: 48 }, (_, index) => {
  const angle = (index * GOLDEN_ANGLE * Math.PI) / 180;
  const reach = 6 + ((index * index * 7) % 37);
  return {
    translate: `${Math.cos(angle) * reach}vmax ${Math.sin(angle) * reach * 0.6 + 8}vmax`,
    rotate: `${index * 53}deg`,
  };
});

function Confetti() {
  const [isFalling, setFalling] = useState(true);
  return (
    <div className={styles.party}>
      {isFalling && (
        <div className={styles.confetti} aria-hidden>
          {PIECES.map((piece, index) => (
            <span key={index} style={piece} />
          ))}
        </div>
      )}
      <TextButton onClick={() => setFalling(!isFalling)}>
        {isFalling ? 'Detener el confeti' : 'Más confeti'}
      </TextButton>
    </div>
  );
}

export const ProducerSuccessPage = () => (
  <Page title="Solicitud enviada" width="narrow">
    <MessagePanel
      illustration="done"
      eyebrow="¡Felicitaciones!"
      title="Recibimos su solicitud"
      action={<ButtonLink to={paths.producerLogin}>Ingresar al portal</ButtonLink>}
    >
      Su cuenta queda pendiente de aprobación: vamos a revisar su matrícula y le avisaremos por
      correo. Mientras tanto, confirme su dirección con el enlace que le enviamos.
    </MessagePanel>
    <Confetti />
  </Page>
);
