// Takes the place of re2js, a third of Firestore's download. The SDK calls it only for the pattern
// matching of pipelines, which the site does not use. Remove the alias in vite.config.ts if it does.
export const RE2JS = {
  compile(): never {
    throw new Error('re2js is left out of this build: see web/scripts/no-re2js.ts');
  },
};
