/** How strongly the samples hold this pitch, where 69 is the A of 440 Hz. */
function strengthAt(samples, rate, pitch) {
  const turn = (2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12)) / rate;
  let [real, imaginary] = [0, 0];
  for (const [index, sample] of samples.entries()) {
    const faded = sample * Math.sin((Math.PI * index) / samples.length) ** 2;
    real += faded * Math.cos(turn * index);
    imaginary += faded * Math.sin(turn * index);
  }
  return Math.hypot(real, imaginary);
}

export function strongestOf(pitches, samples, rate) {
  const strengths = pitches.map((pitch) => strengthAt(samples, rate, pitch));
  return pitches[strengths.indexOf(Math.max(...strengths))];
}
