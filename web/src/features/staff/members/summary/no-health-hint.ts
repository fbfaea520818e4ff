/** Beside every field whose words go into the contact log. */
export const NO_HEALTH_HINT =
  'No escriba datos de salud: lo lee todo el equipo, y el titular si descarga sus datos.';
