// Play, pause, step, scrub and speed, for anything that has numbered frames.
import { button, controls, html, menu } from "./dom.js";
import { say } from "./words.js";

const SPEEDS = [[1, say("slow")], [4, say("normal")], [20, say("fast")], [200, say("fastest")]]; // frames a second

// Nothing moves until the reader presses Play. `status` is kept quiet while frames fly past.
export function player(draw, status) {
  let frame = 0;
  let last = 0;
  let speed = 4;
  let timer = null;

  function go(to) {
    frame = Math.max(0, Math.min(last, to));
    slider.value = frame;
    draw(frame);
  }

  function pause() {
    clearTimeout(timer);
    timer = null;
    toggle.textContent = say("Play");
    status.setAttribute("aria-live", "polite");
  }

  function tick() {
    go(frame + Math.ceil(speed / 25));
    if (frame === last || !element.isConnected) pause();
    else timer = setTimeout(tick, 1000 / Math.min(speed, 25));
  }

  function play() {
    if (frame === last) frame = -1;
    toggle.textContent = say("Pause");
    status.setAttribute("aria-live", "off");
    tick();
  }

  function jump(to) {
    pause();
    go(to);
  }

  const toggle = button(say("Play"), () => (timer ? pause() : play()));
  const slider = html("input", {
    type: "range",
    autocomplete: "off",
    min: 0,
    "aria-label": say("Position in the recording"),
    oninput: () => jump(Number(slider.value)),
  });
  const element = controls(
    toggle,
    button(say("Back"), () => jump(frame - 1)),
    button(say("Forward"), () => jump(frame + 1)),
    menu(say("Speed"), SPEEDS, speed, (value) => (speed = Number(value))),
    slider,
  );

  function load(frames, first = 0) {
    slider.max = last = frames - 1;
    jump(first);
  }

  return { element, load, jump, now: () => frame };
}
