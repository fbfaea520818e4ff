export const EMAIL_INPUT = {
  name: 'email',
  label: 'Correo electrónico',
  type: 'email',
  autoCapitalize: 'none',
  spellCheck: false,
};
