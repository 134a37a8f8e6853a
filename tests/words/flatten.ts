const PLURAL_FORM = /_(zero|one|two|few|many|other)$/;

/** Each text by its whole key, such as `page.menu.title`. */
export function flatten(texts: object, prefix = ''): Map<string, string> {
  return new Map(
    Object.entries(texts).flatMap(([key, value]) =>
      typeof value === 'string' ? [[prefix + key, value]] : [...flatten(value, `${prefix}${key}.`)],
    ),
  );
}

/** The key as the source asks for it, without a plural form. */
export const stemOf = (key: string): string => key.replace(PLURAL_FORM, '');
