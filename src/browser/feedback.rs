//! Synthesised sound, and vibration.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::AudioContext;

const NOTE_GAP_SECONDS: f64 = 0.11;
const NOTE_SECONDS: f64 = 0.5;
const VOLUME: f32 = 0.2;
/// A note loses about two thirds of its volume in each such time.
const DECAY_SECONDS: f64 = 0.06;

// Not every browser has it, which `catch` turns into an error.
#[wasm_bindgen]
extern "C" {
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
        _ = audio.resume();
        for (index, &pitch) in tune.iter().enumerate() {
            _ = play_note(
                audio,
                pitch,
                audio.current_time() + index as f64 * NOTE_GAP_SECONDS,
            );
        }
    });
}

fn play_note(audio: &AudioContext, pitch: u16, time: f64) -> Result<(), JsValue> {
    let (tone, amplifier) = (audio.create_oscillator()?, audio.create_gain()?);
    tone.frequency().set_value(pitch.into());
    amplifier.gain().set_value(VOLUME);
    amplifier
        .gain()
        .set_target_at_time(0.0, time, DECAY_SECONDS)?;
    tone.connect_with_audio_node(&amplifier)?;
    amplifier.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(time)?;
    tone.stop_with_when(time + NOTE_SECONDS)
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
