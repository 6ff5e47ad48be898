//! Paints the timeline on a canvas. Units are CSS pixels, and a column is one of them.

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::log::Kind;
use crate::timeline::{Bar, MARK_GAP, Mark, Timeline};

const MARKS_HEIGHT: f64 = 14.0;
const MAX_ROW_HEIGHT: f64 = 18.0;
/// The smallest bar that can hold a node's number.
const LABEL_WIDTH: f64 = 22.0;
const LABEL_HEIGHT: f64 = 11.0;

#[wasm_bindgen]
extern "C" {
    /// The theme's colours.
    pub type Palette;
    #[wasm_bindgen(method, getter)]
    fn first(this: &Palette) -> String;
    #[wasm_bindgen(method, getter)]
    fn repeat(this: &Palette) -> String;
    #[wasm_bindgen(method, getter)]
    fn pruned(this: &Palette) -> String;
    #[wasm_bindgen(method, getter)]
    fn best(this: &Palette) -> String;
    #[wasm_bindgen(method, getter)]
    fn label(this: &Palette) -> String;
}

/// Returns the folded depth, the top of the rows and a row's height, for finding what is under the pointer.
#[wasm_bindgen(js_name = paintTimeline)]
pub fn paint_timeline(
    bars: &[i32],
    context: &CanvasRenderingContext2d,
    palette: &Palette,
    width: u32,
    height: f64,
) -> Result<Vec<f64>, JsValue> {
    let timeline = Timeline::unpack(bars);
    let row_height = ((height - MARKS_HEIGHT) / timeline.rows.len() as f64).min(MAX_ROW_HEIGHT);
    let painter = Painter { context, timeline: &timeline, row_height };

    context.clear_rect(0.0, 0.0, width.into(), height);
    context.set_font("600 10px system-ui, sans-serif");
    context.set_text_baseline("middle");
    painter.bars(&palette.first(), |kind| kind == Kind::First);
    painter.bars(&palette.repeat(), |kind| kind == Kind::Repeat);
    painter.bars(&palette.pruned(), |kind| matches!(kind, Kind::Pruned(_)));
    painter.labels(&palette.label())?;
    context.set_fill_style_str(&palette.best());
    for &mark in &timeline.marks {
        painter.mark(mark, width)?;
    }
    Ok(vec![timeline.folded as f64, MARKS_HEIGHT, row_height])
}

struct Painter<'a> {
    context: &'a CanvasRenderingContext2d,
    timeline: &'a Timeline,
    row_height: f64,
}

impl Painter<'_> {
    /// Each bar with its left edge, top and width.
    fn placed_bars(&self) -> impl Iterator<Item = (&Bar, f64, f64, f64)> {
        self.timeline.rows.iter().enumerate().flat_map(move |(row, bars)| {
            let top = MARKS_HEIGHT + row as f64 * self.row_height;
            bars.iter()
                .map(move |bar| (bar, bar.columns.start.into(), top, bar.columns.len() as f64))
        })
    }

    fn bars(&self, colour: &str, wanted: fn(Kind) -> bool) {
        self.context.set_fill_style_str(colour);
        let height = if self.row_height >= 4.0 { self.row_height - 1.0 } else { self.row_height };
        for (bar, left, top, width) in self.placed_bars().filter(|(bar, ..)| wanted(bar.kind)) {
            let width = if bar.node.is_some() { width - 1.0 } else { width };
            // Prunes are stubs, so that they differ by more than colour.
            let is_stub = matches!(bar.kind, Kind::Pruned(_)) && !self.fits_label(width);
            self.context.fill_rect(left, top, width, if is_stub { height * 0.6 } else { height });
        }
    }

    fn fits_label(&self, width: f64) -> bool {
        width >= LABEL_WIDTH && self.row_height >= LABEL_HEIGHT
    }

    fn labels(&self, colour: &str) -> Result<(), JsValue> {
        self.context.set_fill_style_str(colour);
        self.context.set_text_align("center");
        for (bar, left, top, width) in self.placed_bars() {
            let Some(node) = bar.node.filter(|_| self.fits_label(width - 1.0)) else { continue };
            let sign = match bar.kind {
                Kind::First => "",
                Kind::Repeat => "=",
                Kind::Pruned(_) => "×",
            };
            self.context.fill_text(
                &format!("{sign}{node}"),
                left + width / 2.0,
                top + self.row_height / 2.0,
            )?;
        }
        Ok(())
    }

    /// A flag whose pole stands on the rise, turned inwards at the right edge.
    fn mark(&self, Mark { column, lowest, highest }: Mark, width: u32) -> Result<(), JsValue> {
        let label = if lowest == highest {
            format!("★{highest}")
        } else {
            format!("★{lowest}–{highest}")
        };
        let pole = f64::from(column.min(width.saturating_sub(2)));
        let is_turned = column + MARK_GAP > width;
        self.context.fill_rect(pole, 1.0, 2.0, MARKS_HEIGHT - 1.0);
        self.context.set_text_align(if is_turned { "right" } else { "left" });
        self.context.fill_text(
            &label,
            if is_turned { pole - 1.0 } else { pole + 3.0 },
            MARKS_HEIGHT / 2.0,
        )
    }
}
