/** The language of the settings, else the first of the browser's that is offered, else English. */
export function chooseLanguage(chosen: unknown, offered: readonly string[]): string {
  const wishes = [chosen, ...navigator.languages.map((tag) => tag.split('-')[0])];
  return wishes.find((wish): wish is string => typeof wish === 'string' && offered.includes(wish)) ?? 'en';
}
