//! The wasm module that reads board text. The solver's module loads it on demand.

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {}

/// Answers a request from the solver's module.
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn read(request: &str) -> String {
    lights_out::__private::read_from_wire(request)
}
