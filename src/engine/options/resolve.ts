import { isBlank, keysOf, quote, Salvage } from './parsers.js';

/** Each option sees the values of those before it in its table. */
export interface Option<Value, Earlier> {
  parse(value: unknown, earlier: Earlier): Value;
  default(earlier: Earlier): Value;
}

export type OptionTable<Values> = { [Name in keyof Values]: Option<Values[Name], Values> };

export type Given<Values> = { [Name in keyof Values]?: unknown };

export interface Problem {
  setting: string;
  value: unknown;
  message: string;
}

export function dashed(name: string): string {
  return name.replace(/[A-Z]/g, '-$&').toLowerCase();
}

/** Parses what is given. A blank or bad value gets the default, and a bad one is reported. */
export function resolve<Values extends object>(
  table: OptionTable<Values>,
  given: Given<Values>,
  report: (problem: Problem) => void,
): Values {
  const values = {} as Values;
  for (const name of keysOf<keyof Values & string>(table)) {
    const value = given[name];
    try {
      if (!isBlank(value)) values[name] = table[name].parse(value, values);
    } catch (error) {
      if (error instanceof Salvage) values[name] = error.rest as Values[typeof name];
      const setting = dashed(name);
      report({
        setting,
        value,
        message: `${setting} cannot be ${quote(value)}. ${(error as Error).message}`,
      });
    }
    if (!(name in values)) values[name] = table[name].default(values);
  }
  return values;
}
