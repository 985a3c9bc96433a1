// Gives the page an offline context in place of its speakers, so that all it plays can be rendered and measured.

export const RATE = 32_000;

/** Call before the page opens. Its sound then keeps the time of the page's clock, for this many seconds. */
export async function listenTo(page, seconds) {
  await page.addInitScript(
    ({ seconds, rate }) => {
      window.AudioContext = class extends OfflineAudioContext {
        #madeAt = performance.now();
        #state = "running";
        constructor() {
          super(2, seconds * rate, rate);
          window.speakers = this;
        }
        get currentTime() {
          return (performance.now() - this.#madeAt) / 1000;
        }
        get state() {
          return this.#state;
        }
        async resume() {
          this.#state = "running";
        }
        async suspend() {
          this.#state = "suspended";
        }
      };
    },
    { seconds, rate: RATE },
  );
  return {
    now: () => page.evaluate(() => window.speakers.currentTime),
    state: () => page.evaluate(() => window.speakers?.state),
    async render() {
      const channels = await page.evaluate(renderToText);
      return recording(
        channels.map((text) => new Float32Array(new Uint8Array(Buffer.from(text, "base64")).buffer)),
      );
    },
  };
}

async function renderToText() {
  const rendered = await window.speakers.startRendering();
  const toText = (samples) =>
    new Promise((resolve) => {
      const reader = new FileReader();
      reader.onload = () => resolve(reader.result.split(",")[1]);
      reader.readAsDataURL(new Blob([samples]));
    });
  return Promise.all([0, 1].map((ear) => toText(rendered.getChannelData(ear))));
}

function recording([left, right]) {
  const middle = left.map((sample, index) => (sample + right[index]) / 2);
  const between = (from, to) => middle.subarray(Math.round(from * RATE), Math.round(to * RATE));
  return {
    between,
    peak: [left, right].reduce(
      (most, ear) => ear.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), most),
      0,
    ),
    /** The root of the mean square. */
    loudness(from, to) {
      const samples = between(from, to);
      return Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);
    },
  };
}
