export const dashed = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export const capitalized = (name) =>
  name.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());

/** The game, and then the other tags. */
export const elementsOf = (manifest) =>
  manifest.modules.flatMap(({ declarations }) => declarations);

export const isSetting = ({ kind, readonly }) => kind === 'field' && !readonly;
