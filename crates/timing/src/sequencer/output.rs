//! What the sequencer hands back.

use crate::{SourceId, Span, Time};

#[derive(Clone, Debug, PartialEq)]
pub enum Output<I> {
    /// To be sent now.
    Ping(Ping),
    /// The next input in true order. The watermark is now its time.
    Input(Stamped<I>),
    /// An input from before the watermark, with its true time.
    Late(Stamped<I>),
    /// The deadline that was set has passed, and no input is left that beat it.
    Deadline(Time),
}

/// Asks a page to answer with `number` and the time on its clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ping {
    pub source: SourceId,
    pub number: u16,
    /// How soon the next is due, so that a page can tell when its link has died.
    pub next_in: Span,
    /// How often a page is to tick until its next ping, if at all.
    pub tick_every: Option<Span>,
    /// The table's time less the source's, once that is known.
    pub offset: Option<Span>,
}

/// An input and when it happened.
#[derive(Clone, Debug, PartialEq)]
pub struct Stamped<I> {
    pub at: Time,
    /// The true time is within this of `at`, either way.
    pub bound: Span,
    /// Whether a source that matters was given up on before it had vouched for this time.
    pub unheard: bool,
    /// `None` if it was not stamped by a source's clock.
    pub source: Option<SourceId>,
    pub input: I,
}
