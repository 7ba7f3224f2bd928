//! Asks the game's own rule whether a ruling is close.

use game::GameTime;
use tablejudge_timing::{Span, Stamped};

pub fn may_have_beaten<I>(rival: &Stamped<I>, winner: &Stamped<I>) -> bool {
    let time = |span: Span| GameTime(span.0.max(0) as u64);
    let same_clock = rival.source.is_some() && rival.source == winner.source;
    game::quiz::is_close(time(rival.at - winner.at), time(rival.bound + winner.bound), same_clock)
}
