/** A fault in what the user gave, or a lack in their browser, with a message for them. */
export class Refusal extends Error {}

export const UNLOADED = "a part of Glowlife did not load. Check the connection, or reload the page";
