/** The nearest `lang` attribute of `element` or an ancestor, across shadow roots. */
export function getLanguage(element?: Element): string | undefined {
  if (!element) return;
  const language = element.closest("[lang]")?.getAttribute("lang");
  return language || getLanguage((element.getRootNode() as ShadowRoot).host);
}
