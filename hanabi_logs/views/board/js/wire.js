// Reading what the server sends.

export async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

/** A set of identities has up to 36 bits, which is too many for JavaScript's bit operators. */
export function holds(set, face) {
  return Math.floor(set / 2 ** face.identity) % 2 === 1;
}

export function facesIn(table, set) {
  return table.faces.filter((face) => holds(set, face));
}

/** Undefined for a card that the onlooker does not know. */
export function faceOf(table, identity) {
  return table.faces.find((face) => face.identity === identity);
}
