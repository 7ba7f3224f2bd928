//! The table's clock, and the way of every deed through the sequencer.

mod clocks;
mod race;

use std::time::{Duration, Instant};

pub use race::RingInView;
use timing::{Kind, Link, Output, Sequencer, SourceId, Stamped, Time};

use super::play::Deed;
use super::{Button, Table};
use crate::protocol::Denial;

/// Pages have the source ids below this.
const FIRST_DEVICE: u64 = 1 << 63;

pub struct Ordering {
    epoch: Instant,
    /// Tests move the clock themselves.
    #[cfg(test)]
    pub stopped_at: Option<Time>,
    pub(super) sequencer: Sequencer<Deed>,
    pub(super) race: race::Race,
    pages: clocks::TimedPages,
    devices_added: u64,
}

impl Ordering {
    pub fn new() -> Ordering {
        Ordering {
            epoch: Instant::now(),
            #[cfg(test)]
            stopped_at: None,
            sequencer: Sequencer::new(),
            race: race::Race::default(),
            pages: clocks::TimedPages::default(),
            devices_added: 0,
        }
    }

    /// Adds a device's source, which nothing waits for yet.
    pub fn add_source(&mut self, kind: Kind) -> SourceId {
        self.devices_added += 1;
        let id = SourceId(FIRST_DEVICE + self.devices_added);
        self.sequencer.add(id, kind, self.now());
        id
    }

    /// Each open phone's link, and whether it is a touch screen.
    pub fn phone_links(&self) -> impl Iterator<Item = (&Button, Link, bool)> {
        self.pages.of_phone.iter().filter_map(|(phone, page)| {
            let link = self.sequencer.link(clocks::source_of(*page))?;
            Some((phone, link, self.pages.all.get(page)?.touch))
        })
    }

    pub fn now(&self) -> Time {
        #[cfg(test)]
        if let Some(time) = self.stopped_at {
            return time;
        }
        self.time_of(Instant::now())
    }

    pub fn time_of(&self, instant: Instant) -> Time {
        Time(instant.saturating_duration_since(self.epoch).as_micros() as i64)
    }

    pub fn instant_of(&self, time: Time) -> Instant {
        self.epoch + Duration::from_micros(time.0.max(0) as u64)
    }

    pub fn watermark(&self) -> Time {
        self.sequencer.watermark()
    }

    pub fn held(&self) -> impl Iterator<Item = &Stamped<Deed>> {
        self.sequencer.held()
    }

    pub fn next_wake(&self) -> Option<Time> {
        self.sequencer.next_wake()
    }

    /// A deed that counts from its arrival.
    pub fn arrived(&mut self, deed: Deed, at: Instant) {
        self.sequencer.arrived(deed, self.time_of(at));
    }
}

impl Table {
    /// Carries out every deed and deadline that the watermark has passed.
    pub(super) fn settle(&mut self, now: Time) {
        while let Some(output) = self.ordering.sequencer.poll(now) {
            match output {
                Output::Input(deed) => {
                    if let Some(first) = self.take_tie_winner(&deed) {
                        self.perform(first, false);
                    }
                    self.perform(deed, false);
                }
                Output::Late(mut deed) if self.still_counts(&deed) => {
                    // Its release may be as late, and would then be carried out before it.
                    if let Deed::Press { held, .. } = &mut deed.input {
                        *held = false;
                    }
                    self.ordering.sequencer.arrived(deed.input, now);
                }
                Output::Late(deed) => self.perform(deed, true),
                Output::Deadline(at) => self.pass_deadline(at),
                Output::Ping(ping) => self.ping_page(ping),
            }
        }
        self.watch_ruling(now);
    }

    /// Drops what was meant for a game that has left the table, and tells those who wait for it.
    pub(super) fn withdraw_deeds(&mut self) {
        for deed in self.ordering.sequencer.withdraw(|_| true) {
            if let Deed::Act { reply: Some(reply), .. } = deed {
                let denial = Denial::new("stale", "Another game took the table first.");
                self.pages.reply(reply, Err(denial));
            }
        }
    }

    pub(super) fn follow_game_in_ordering(&mut self) {
        self.ordering.sequencer.set_deadline(self.session.next_deadline());
        self.follow_race();
    }
}
