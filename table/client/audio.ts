/** Locked until the first gesture, and until then what is asked for waits (API, AudioHelper). */
class Speaker {
  locked = true;
  interface: object | undefined;
  readonly #unlocked = new Promise<void>((resolve) => {
    const unlock = () => {
      Object.assign(this, { locked: false, interface: this.interface ?? {} });
      resolve();
    };
    for (const gesture of ["pointerdown", "keydown"]) addEventListener(gesture, unlock, { once: true, capture: true });
  });

  async play(src: string, { volume = 1 } = {}): Promise<void> {
    await this.#unlocked;
    await Object.assign(new Audio(src), { volume }).play();
  }
}

export const audio = new Speaker();
