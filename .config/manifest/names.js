export const dashed = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export const capitalized = (name) =>
  name.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());

export const elementOf = (manifest) => manifest.modules[0].declarations[0];

export const isSetting = ({ kind, readonly }) => kind === 'field' && !readonly;
