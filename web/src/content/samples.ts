// Made-up content that shows the layout. Put in your own, then set `isSample` to false: until then
// the page labels it as an example. This file imports nothing, so that a script can read it.

export const COUNTERS = {
  isSample: true,
  sampleLabel: 'Cifras de ejemplo',
  items: [
    { value: 250, label: 'Usuarios' },
    { value: 500, label: 'Contratos' },
    { value: 11, label: 'Países' },
  ],
};

/** Each `portrait` names a square picture in `art/` whose name starts with `portrait-`. */
export const TESTIMONIALS = {
  isSample: true,
  sampleLabel: 'Testimonios de ejemplo',
  heading: 'En palabras de los afiliados',
  controls: {
    pause: 'Pausar los testimonios',
    play: 'Reanudar los testimonios',
    show: 'Ver el testimonio',
  },
  items: [
    {
      quote:
        'Me sentí mal en pleno viaje. Hice la consulta desde el celular y la receta me llegó ahí mismo.',
      author: 'Titular de Salud Esencial',
      portrait: 'portrait-1.svg',
    },
    {
      quote:
        'Trabajo por mi cuenta. Saber que tengo una renta por día si me internan me deja dormir tranquilo.',
      author: 'Titular de Salud Plus',
      portrait: 'portrait-2.svg',
    },
    {
      quote:
        'A los setenta pensé que contratar iba a ser un trámite largo. Lo hice desde casa, paso por paso.',
      author: 'Titular de Salud Senior',
      portrait: 'portrait-3.svg',
    },
  ],
};

/** The names of whatever is still a sample. A site that is ready to sell has none. */
export const SAMPLE_CONTENT = Object.entries({ COUNTERS, TESTIMONIALS })
  .filter(([, { isSample }]) => isSample)
  .map(([name]) => name);
