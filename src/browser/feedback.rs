//! Synthesised sound, and vibration.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

const NOTE_GAP_SECONDS: f64 = 0.11;
const NOTE_SECONDS: f64 = 0.5;
const VOLUME: f64 = 0.2;
/// A note loses about two thirds of its volume in each such time.
const DECAY_SECONDS: f64 = 0.06;

// Only the few calls that are used, as web-sys would check each for errors and double their download.
#[wasm_bindgen]
extern "C" {
    type AudioContext;
    #[wasm_bindgen(constructor, catch)]
    fn new() -> Result<AudioContext, JsValue>;
    #[wasm_bindgen(method)]
    fn resume(this: &AudioContext);
    #[wasm_bindgen(method, getter = currentTime)]
    fn current_time(this: &AudioContext) -> f64;
    #[wasm_bindgen(method, getter)]
    fn destination(this: &AudioContext) -> AudioNode;
    #[wasm_bindgen(method, js_name = createOscillator)]
    fn oscillator(this: &AudioContext) -> AudioNode;
    #[wasm_bindgen(method, js_name = createGain)]
    fn amplifier(this: &AudioContext) -> AudioNode;

    type AudioNode;
    #[wasm_bindgen(method)]
    fn connect(this: &AudioNode, next: &AudioNode);
    #[wasm_bindgen(method)]
    fn start(this: &AudioNode, time: f64);
    #[wasm_bindgen(method)]
    fn stop(this: &AudioNode, time: f64);
    #[wasm_bindgen(method, getter)]
    fn frequency(this: &AudioNode) -> AudioParam;
    #[wasm_bindgen(method, getter)]
    fn gain(this: &AudioNode) -> AudioParam;

    type AudioParam;
    #[wasm_bindgen(method, setter = value)]
    fn set_value(this: &AudioParam, value: f64);
    #[wasm_bindgen(method, js_name = setTargetAtTime)]
    fn approach(this: &AudioParam, value: f64, from: f64, pace: f64);

    #[wasm_bindgen(catch, js_namespace = navigator, js_name = vibrate)]
    fn start_vibrating(pattern: &js_sys::Array) -> Result<(), JsValue>;
}

thread_local! {
    /// Made for the first sound, which follows a press, as browsers demand. They allow a page only a few.
    static AUDIO: Option<AudioContext> = AudioContext::new().ok();
}

/// Plays these pitches, in hertz, one after another.
pub fn play(tune: &[u16]) {
    AUDIO.with(|audio| {
        let Some(audio) = audio else { return };
        // A phone suspends it while the page is in the background.
        audio.resume();
        let mut time = audio.current_time();
        for &pitch in tune {
            let (tone, amplifier) = (audio.oscillator(), audio.amplifier());
            tone.frequency().set_value(pitch.into());
            amplifier.gain().set_value(VOLUME);
            amplifier.gain().approach(0.0, time, DECAY_SECONDS);
            tone.connect(&amplifier);
            amplifier.connect(&audio.destination());
            tone.start(time);
            tone.stop(time + NOTE_SECONDS);
            time += NOTE_GAP_SECONDS;
        }
    });
}

pub fn can_vibrate() -> bool {
    let navigator = Reflect::get(&js_sys::global(), &"navigator".into());
    navigator
        .and_then(|navigator| Reflect::get(&navigator, &"vibrate".into()))
        .is_ok_and(|vibrate| vibrate.is_function())
}

/// Vibrates and rests by turns, for these milliseconds.
pub fn vibrate(pulses: &[u16]) {
    let _ = start_vibrating(&pulses.iter().copied().map(JsValue::from).collect());
}
