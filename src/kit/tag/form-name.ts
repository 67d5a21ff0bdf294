/** A browser reads a control's name from the attribute alone, and frameworks set the property. */
export function reflectName(host: Element, name: string | null): void {
  if (name === null) host.removeAttribute('name');
  else if (name !== host.getAttribute('name')) host.setAttribute('name', name);
}
