//! The library as WebAssembly, with JSON in and out. Work is cancelled by ending its worker.

#![cfg(target_family = "wasm")]

use puzzlec::Cancel;
use puzzlec::workbench::Route;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

/// Answers a call of `puzzlec.js`.
#[wasm_bindgen]
pub fn call(request: &str) -> String {
    puzzlec::bindings::call(request, Cancel::default())
}

/// Answers a question of the page.
#[wasm_bindgen]
pub fn ask(name: &str, question: &str) -> String {
    let reply = match (Route::find(name), serde_json::from_str(question)) {
        (Some(route), Ok(question)) => route.answer(&question, Cancel::default()),
        _ => json!({ "error": "puzzlec refused that" }),
    };
    reply.to_string()
}
