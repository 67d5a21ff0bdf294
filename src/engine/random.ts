/** A stream of random numbers. Its whole state is one unsigned 32-bit number. */
export interface Random {
  position: number;
}

/** 32-bit FNV-1a. */
export function hash(text: string): number {
  let sum = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  }
  return sum >>> 0;
}

/** Each purpose gets its own stream, so that drawing from one never changes another. */
export function createRandom(seed: string, purpose: string): Random {
  return { position: hash(`${purpose}:${seed}`) };
}

/** A whole number from 0 to `sides - 1`: a golden-ratio counter through MurmurHash3's mixer. */
export function roll(random: Random, sides: number): number {
  let bits = (random.position = (random.position + 0x9e3779b9) >>> 0);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 0x100000000) * sides);
}

/** The engine's only use of outside randomness. */
export function newSeed(): string {
  return Math.random().toString(36).slice(2);
}
