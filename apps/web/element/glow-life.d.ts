/**
 * Conway's Life as flowing light. Of `src`, `words`, `pattern` and the element's content it plays
 * the first that it has; with none, a tour of the gallery.
 *
 * It sends a `load` event when a show has begun, and an `error` event when one cannot.
 */
export class GlowLife extends HTMLElement {
  /** A name from the gallery, or a pattern's text, such as an apgcode or RLE. */
  pattern: string;
  /** The address of a pattern's file. */
  src: string;
  /** Up to 120 characters, which hold, come alive and gather again. */
  words: string;
  /** The name of a palette, which brings its look. */
  palette: string;
  /** Generations a second, from 0.125 to a billion. Left empty, the pace suits the pattern. */
  speed: string;
  /** The text alternative. Left empty, it names the pattern and says what that is. */
  alt: string;
  /** Shows buttons to pause and to restart. */
  controls: boolean;

  /** It starts paused for a viewer who prefers reduced motion. */
  readonly paused: boolean;
  /** Why the show could not begin, or "". */
  readonly error: string;

  play(): void;
  pause(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "glow-life": GlowLife;
  }
}
