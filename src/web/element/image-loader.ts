/** Tracks whether the image at the latest URL has loaded. */
export class ImageLoader {
  readonly #onChange: () => void;
  #url?: string;
  #state?: "load" | "error";

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Starts loading `url` if it is new. The state is `undefined` until the load ends. */
  getState(url?: string): "load" | "error" | undefined {
    if (url !== this.#url) {
      this.#url = url;
      this.#state = undefined;
      if (url) this.#loadImage(url);
    }
    return this.#state;
  }

  #loadImage(url: string): void {
    const image = new Image();
    for (const state of ["load", "error"] as const) {
      image.addEventListener(state, () => {
        if (url !== this.#url) return;
        this.#state = state;
        this.#onChange();
      });
    }
    image.src = url;
  }
}
