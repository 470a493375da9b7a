/** The board's four channels, in Web Audio: every share and time comes from `appliance/sounds/mixing.py`. */

import { MIXING } from "../core/facts.js";

/** `setTargetAtTime` is all but there after this many of its time constants. */
const SETTLED = 5;
const { shares, times, ducked_music_share } = MIXING;

export class Mixer {
  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.context = context;
    this.volume = new GainNode(context, { gain: 0 });
    // A straight line that ends at full scale: no mix can pass the volume.
    const cap = new WaveShaperNode(context, { curve: Float32Array.of(-1, 1) });
    cap.connect(this.volume).connect(context.destination);
    const channel = (/** @type {number} */ gain) => {
      const share = new GainNode(context, { gain });
      share.connect(cap);
      return { share, busyUntil: 0, playing: /** @type {Map<AudioBufferSourceNode, GainNode>} */ (new Map()) };
    };
    this.channels = Object.fromEntries(Object.entries(shares).map(([name, gain]) => [name, channel(gain)]));
  }

  /** A line waits for the one before it. Any other sound takes its channel over. @type {(name: string, buffer: AudioBuffer) => void} */
  play(name, buffer) {
    const [context, channel] = [this.context, this.channels[name]];
    if (name !== "voice") this.stop(name);
    const mustDuck = name === "voice" && this.channels.music.busyUntil > context.currentTime;
    const startsAt = Math.max(context.currentTime + (mustDuck ? times.duck : 0), channel.busyUntil);
    const [source, level] = [new AudioBufferSourceNode(context, { buffer }), new GainNode(context)];
    source.connect(level).connect(channel.share);
    source.onended = () => {
      channel.playing.delete(source);
      level.disconnect();
    };
    source.start(startsAt);
    channel.playing.set(source, level);
    channel.busyUntil = startsAt + buffer.duration;
    if (name === "voice") this.#duckMusic();
  }

  /** @param {string} name */
  stop(name) {
    const [channel, now] = [this.channels[name], this.context.currentTime];
    if (!channel.playing.size) return;
    for (const [source, level] of channel.playing) {
      level.gain.setTargetAtTime(0, now, times.fade / SETTLED);
      source.stop(now + times.fade);
    }
    channel.playing.clear();
    channel.busyUntil = now + times.fade;
    if (name === "voice") this.#duckMusic();
  }

  #duckMusic() {
    const [{ gain }, now] = [this.channels.music.share, this.context.currentTime];
    gain.cancelScheduledValues(now);
    gain.setTargetAtTime(ducked_music_share, now, times.duck / SETTLED);
    gain.setTargetAtTime(shares.music, this.channels.voice.busyUntil + times.stay, times.swell / SETTLED);
  }
}
