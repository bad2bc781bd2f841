//! The scores of all launches on a board, and a heat map of them.

use gridstep_wasm_shared::Result;
use js_sys::{Int32Array, Uint8ClampedArray};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::Tsify;
use web_sys::ImageData;

/// The heat map has only this many shades, so that equal ones can be recognised at a glance.
const SHADES: i32 = 12;

#[derive(Serialize, Tsify)]
pub struct ScoreMap {
    /// Four scores for each cell (right, down, left, up), row by row. The score is -1 where there is no launch.
    #[serde(with = "preserve")]
    #[tsify(type = "Int32Array")]
    scores: Int32Array,
    best: u32,
    /// One pixel for each cell, which is more opaque the higher the cell's best score is. The page adds the colour.
    #[serde(with = "preserve")]
    #[tsify(type = "ImageData")]
    heat: ImageData,
}

impl ScoreMap {
    pub fn new(scores: &[i32], size: u16, best: u32) -> Result<Self> {
        let opacities: [u8; SHADES as usize + 1] = std::array::from_fn(|shade| {
            let part = shade as f32 / SHADES as f32;
            (255.0 * (0.02 + 0.26 * part * part.sqrt())) as u8
        });
        let pixel = |[right, down, left, up]: [i32; 4]| match right.max(down).max(left).max(up) {
            ..0 => [0; 4],
            score => [0, 0, 0, opacities[(score * SHADES / best.max(1) as i32).min(SHADES) as usize]],
        };
        let pixels: Vec<[u8; 4]> = scores.as_chunks().0.iter().copied().map(pixel).collect();
        // The pixels are copied, because a view of the module's memory would not be valid after this call.
        let pixels = Uint8ClampedArray::from(pixels.as_flattened());
        let heat = ImageData::new_with_js_u8_clamped_array(&pixels, size.into())
            .map_err(serde_wasm_bindgen::Error::from)?;
        Ok(Self { scores: scores.into(), best, heat })
    }
}
