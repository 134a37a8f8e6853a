/** The file of a language's web manifest. An app that is already installed looks for the English one by its name. */
export function manifestName(language: string): string {
  return language === 'en' ? 'manifest.webmanifest' : `manifest.${language}.webmanifest`;
}
